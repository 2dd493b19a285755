<script setup lang="ts">
import { RefreshCw } from '@lucide/vue';
import type { IntegrationCard } from '@open-pets/protocol';
import { computed, onUnmounted, shallowRef } from 'vue';
import ActionError from '../../controls/ActionError.vue';
import LoadingState from '../../controls/LoadingState.vue';
import PageHeader from '../../controls/PageHeader.vue';
import PageSection from '../../controls/PageSection.vue';
import UiButton from '../../controls/UiButton.vue';
import UiNotice from '../../controls/UiNotice.vue';
import { t } from '../../language/translate.ts';
import { firstRun } from '../first-run.ts';
import AgentCards from './AgentCards.vue';
import DetailsDialog from './DetailsDialog.vue';
import OtherAgents from './OtherAgents.vue';
import PlanDialog from './PlanDialog.vue';
import { keyOf, useIntegrations } from './store.ts';
import type { SetupAction } from './wording.ts';

const integrations = useIntegrations();
const { check } = integrations;
const dialog = shallowRef<{ key: string; action?: SetupAction }>();

// A profile's card goes once it is disconnected, while its dialog may still have something to say.
const chosen = computed<IntegrationCard | undefined>(
  (last) => integrations.cards?.find((card) => keyOf(card) === dialog.value?.key) ?? last,
);
const noneConnected = computed(() =>
  integrations.cards?.every(({ status }) => status !== 'installed'),
);
const isInUse = (card: IntegrationCard): boolean => card.agentFound || card.status !== 'missing';
const yours = computed(() => integrations.cards?.filter(isInUse) ?? []);
const others = computed(() => integrations.cards?.filter((card) => !isInUse(card)) ?? []);

function openDialog(card: IntegrationCard, action?: SetupAction): void {
  dialog.value = { key: keyOf(card), action };
}

// Config files change behind our back, most likely while the user is in another window.
void check.run();
addEventListener('focus', check.run);
onUnmounted(() => removeEventListener('focus', check.run));
</script>

<template>
  <PageHeader :title="t('center.page.integrations')" :summary="t('integrations.summary')">
    <UiButton :icon="RefreshCw" :pending="check.pending" @click="check.run()">{{
      t('integrations.checkAgain')
    }}</UiButton>
  </PageHeader>
  <UiNotice v-if="firstRun && noneConnected" tone="accent">
    <strong>{{ t('integrations.welcome.title') }}</strong> {{ t('integrations.welcome.body') }}
  </UiNotice>
  <ActionError :action="check" />

  <template v-if="integrations.cards">
    <PageSection v-if="yours.length > 0" :title="t('integrations.yours')">
      <AgentCards :cards="yours" @open="openDialog" />
    </PageSection>
    <UiNotice v-else tone="neutral">{{ t('integrations.noneFound') }}</UiNotice>
    <OtherAgents v-if="others.length > 0" :cards="others" :starts-open="yours.length === 0">
      <AgentCards :cards="others" @open="openDialog" />
    </OtherAgents>
  </template>
  <LoadingState v-else-if="check.pending" :label="t('integrations.looking')" />

  <template v-if="dialog && chosen">
    <PlanDialog
      v-if="dialog.action"
      :card="chosen"
      :action="dialog.action"
      @close="dialog = undefined"
    />
    <DetailsDialog
      v-else
      :card="chosen"
      @plan="openDialog(chosen, $event)"
      @close="dialog = undefined"
    />
  </template>
</template>
