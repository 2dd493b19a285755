<script setup lang="ts">
import type { IntegrationCard } from '@open-pets/protocol';
import CopyBlock from '../../controls/CopyBlock.vue';
import InlineForm from '../../controls/InlineForm.vue';
import UiButton from '../../controls/UiButton.vue';
import UiDialog from '../../controls/UiDialog.vue';
import UiPill from '../../controls/UiPill.vue';
import { call } from '../../host/api.ts';
import { useHost } from '../../host/store.ts';
import { t, translateDescription } from '../../language/translate.ts';
import FindingList from './FindingList.vue';
import { useIntegrations } from './store.ts';
import { MODES, STATUS_LOOKS, type SetupAction, nameOf } from './wording.ts';

const { card } = defineProps<{ card: IntegrationCard }>();
defineEmits<{ close: []; plan: [action: SetupAction] }>();
const host = useHost();
const integrations = useIntegrations();

async function setProgram(path: string): Promise<void> {
  integrations.replace((await call('integrations.set-program', { id: card.id, path })).card);
  // The path serves every profile of the agent.
  if (card.profile) await integrations.check.run();
}
</script>

<template>
  <UiDialog
    wide
    :title="nameOf(card)"
    :description="translateDescription(card.summary)"
    @close="$emit('close')"
  >
    <div class="row">
      <UiPill :tone="STATUS_LOOKS[card.status].tone">{{
        t(STATUS_LOOKS[card.status].label)
      }}</UiPill>
      <UiPill v-if="card.petId">{{
        t('integrations.details.pet', {
          pet: host.petsById.get(card.petId)?.displayName ?? card.petId,
        })
      }}</UiPill>
      <UiPill v-if="card.mode">{{
        t('integrations.details.mode', { mode: t(MODES[card.mode].label) })
      }}</UiPill>
    </div>
    <FindingList
      v-if="card.findings.length > 0"
      :findings="card.findings"
      :aria-label="t('integrations.details.findings')"
    />
    <p v-else-if="card.reason" class="muted">{{ card.reason }}</p>
    <InlineForm
      v-if="card.program"
      :label="t('integrations.details.program')"
      :hint="t('integrations.details.programHint', { program: card.program.name })"
      :placeholder="card.program.path ?? `/path/to/${card.program.name}`"
      :value="card.program.override"
      :submit="t('common.save')"
      :work="setProgram"
    />
    <CopyBlock v-if="card.entry" :label="t('integrations.details.entry')" :text="card.entry" />

    <template #actions>
      <UiButton
        v-if="card.removable && card.status !== 'installed'"
        variant="danger"
        @click="$emit('plan', 'remove')"
        >{{ t('common.remove') }}…</UiButton
      >
      <UiButton
        v-if="card.status === 'installed' && (card.supportsPet || card.modes.length > 1)"
        @click="$emit('plan', 'update')"
      >
        {{ t('integrations.details.change') }}
      </UiButton>
      <UiButton variant="primary" @click="$emit('close')">{{ t('integrations.done') }}</UiButton>
    </template>
  </UiDialog>
</template>
