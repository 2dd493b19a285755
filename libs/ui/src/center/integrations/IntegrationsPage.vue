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
import { firstRun } from '../first-run.ts';
import AgentCard from './AgentCard.vue';
import DetailsDialog from './DetailsDialog.vue';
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
const groups = computed(() => {
  const cards = integrations.cards ?? [];
  const inUse = (card: IntegrationCard): boolean => card.agentFound || card.status !== 'missing';
  return {
    'Your agents': cards.filter(inUse),
    'More agents': cards.filter((card) => !inUse(card)),
  };
});

// Config files change behind our back, most likely while the user is in another window.
void check.run();
addEventListener('focus', check.run);
onUnmounted(() => removeEventListener('focus', check.run));
</script>

<template>
  <PageHeader
    title="Integrations"
    summary="Connect your coding agents, so that your pet knows what they are doing."
  >
    <UiButton :icon="RefreshCw" :pending="check.pending" @click="check.run()">Check again</UiButton>
  </PageHeader>
  <UiNotice v-if="firstRun && noneConnected" tone="accent">
    <strong>Welcome to OpenPets.</strong> Pick an agent to connect. You see every change before it
    is made, and you can remove it here at any time. Your pet never sees a prompt, a command or your
    code.
  </UiNotice>
  <ActionError :action="check" />

  <template v-if="integrations.cards">
    <template v-for="(cards, title) in groups" :key="title">
      <PageSection v-if="cards.length > 0" :title>
        <div class="cards">
          <AgentCard
            v-for="card in cards"
            :key="keyOf(card)"
            :card
            @plan="dialog = { key: keyOf(card), action: $event }"
            @details="dialog = { key: keyOf(card) }"
          />
        </div>
      </PageSection>
      <UiNotice v-else-if="title === 'Your agents'" tone="neutral">
        No agent was found on this computer. You can connect one now and install it later.
      </UiNotice>
    </template>
  </template>
  <LoadingState v-else-if="check.pending" label="Looking for your agents…" />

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
      @plan="dialog = { key: keyOf(chosen), action: $event }"
      @close="dialog = undefined"
    />
  </template>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 280px), 1fr));
  gap: 12px;
}
</style>
