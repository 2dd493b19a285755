<script setup lang="ts">
import { ScrollText, SlidersHorizontal, Trash2 } from '@lucide/vue';
import {
  type PluginRow,
  type PluginState,
  type PluginValues,
  unapprovedOf,
} from '@open-pets/protocol';
import { ref, watch } from 'vue';
import ConfirmDialog from '../../controls/ConfirmDialog.vue';
import UiButton from '../../controls/UiButton.vue';
import UiCard from '../../controls/UiCard.vue';
import UiNotice from '../../controls/UiNotice.vue';
import UiPill from '../../controls/UiPill.vue';
import UiSwitch from '../../controls/UiSwitch.vue';
import { toast } from '../../controls/toasts.ts';
import type { Tone } from '../../design/tone.ts';
import { call } from '../../host/api.ts';
import { attempt } from '../../host/use-action.ts';
import { type PageKey, t } from '../../language/translate.ts';
import FormDialog from '../forms/FormDialog.vue';
import { ICONS, TONES } from '../look.ts';
import ApprovalDialog from './ApprovalDialog.vue';
import DetailsDialog from './DetailsDialog.vue';
import PluginCommands from './PluginCommands.vue';
import PluginHeading from './PluginHeading.vue';

const STATES: Record<PluginState, { label: PageKey; tone: Tone }> = {
  off: { label: 'plugins.state.off', tone: 'neutral' },
  'needs-approval': { label: 'plugins.state.needsApproval', tone: 'warning' },
  starting: { label: 'plugins.state.starting', tone: 'info' },
  running: { label: 'plugins.state.running', tone: 'success' },
  broken: { label: 'plugins.state.broken', tone: 'danger' },
};

const { plugin } = defineProps<{ plugin: PluginRow }>();
const pluginId = plugin.id;
const dialog = ref<'approval' | 'settings' | 'details' | 'remove'>();
let hasJustSaved = false;

function setEnabled(enabled: boolean): void {
  if (!enabled) void attempt(call('plugins.disable', { pluginId }));
  else if (unapprovedOf(plugin).length > 0) dialog.value = 'approval';
  else void attempt(call('plugins.enable', { pluginId, approved: [] }));
}

async function save(values: PluginValues): Promise<void> {
  await call('plugins.configure', { pluginId, values });
  hasJustSaved = true;
  toast(t('plugins.settingsSaved', { name: plugin.name }));
}

// A saved address may name a new host, and the plugin stands still until that is approved.
watch([dialog, () => plugin.state], ([open, state]) => {
  if (open === 'approval') hasJustSaved = false;
  if (!open && hasJustSaved && state === 'needs-approval') dialog.value = 'approval';
});
</script>

<template>
  <UiCard
    class="stack companion"
    role="group"
    :aria-label="plugin.name"
    :data-plugin="pluginId"
    :data-state="plugin.state"
  >
    <PluginHeading
      :icon="ICONS.get(plugin.icon)"
      :name="plugin.name"
      :detail="plugin.bundled ? t('plugins.bundled') : `${pluginId} ${plugin.version}`"
      :lit="plugin.state === 'running'"
    >
      <UiPill :tone="STATES[plugin.state].tone">{{ t(STATES[plugin.state].label) }}</UiPill>
      <UiSwitch
        :aria-label="t('plugins.enable', { name: plugin.name })"
        :model-value="plugin.enabled"
        @update:model-value="setEnabled"
      />
    </PluginHeading>
    <p v-if="plugin.description">{{ plugin.description }}</p>

    <UiNotice v-if="plugin.state === 'broken'" tone="danger">
      <strong>{{ t('plugins.stopped') }}</strong> {{ plugin.problem }}
      <template #actions
        ><UiButton small @click="setEnabled(true)">{{ t('common.tryAgain') }}</UiButton></template
      >
    </UiNotice>
    <UiNotice v-else-if="plugin.state === 'needs-approval'" tone="warning">
      {{
        plugin.unapproved.length > 0
          ? t('plugins.asksForMore')
          : t('plugins.asksForHost', { hosts: plugin.unapprovedHosts.join(', ') })
      }}
      <template #actions
        ><UiButton small @click="setEnabled(true)">{{ t('plugins.review') }}</UiButton></template
      >
    </UiNotice>
    <p
      v-else-if="plugin.surface?.status"
      class="status small"
      :data-tone="TONES[plugin.surface.status.tone]"
    >
      {{ plugin.surface.status.text }}
    </p>

    <div class="row">
      <PluginCommands :plugin />
      <div class="row tools">
        <UiButton
          v-if="plugin.settings.length > 0"
          small
          variant="ghost"
          :icon="SlidersHorizontal"
          :label="t('plugins.settingsOf', { name: plugin.name })"
          @click="dialog = 'settings'"
        >
          {{ t('plugins.settings') }}
        </UiButton>
        <UiButton
          small
          variant="ghost"
          :icon="ScrollText"
          :label="t('plugins.detailsOf', { name: plugin.name })"
          @click="dialog = 'details'"
        >
          {{ t('plugins.details') }}
        </UiButton>
        <UiButton
          v-if="!plugin.bundled"
          small
          variant="ghost"
          :icon="Trash2"
          :label="t('plugins.remove', { name: plugin.name })"
          @click="dialog = 'remove'"
        />
      </div>
    </div>

    <ApprovalDialog v-if="dialog === 'approval'" :plugin @close="dialog = undefined" />
    <DetailsDialog v-if="dialog === 'details'" :plugin @close="dialog = undefined" />
    <FormDialog
      v-if="dialog === 'settings'"
      :title="plugin.name"
      :description="t('plugins.settings')"
      :fields="plugin.settings"
      :saved="plugin.config"
      :submit-label="t('common.save')"
      :submit="save"
      @close="dialog = undefined"
    />
    <ConfirmDialog
      v-if="dialog === 'remove'"
      :title="t('plugins.remove.title', { name: plugin.name })"
      :description="t('plugins.remove.body')"
      :confirm="t('common.remove')"
      :work="() => call('plugins.remove', { pluginId })"
      @close="dialog = undefined"
    />
  </UiCard>
</template>

<style scoped>
.companion {
  gap: 10px;
  padding-bottom: 12px;
  overflow-wrap: anywhere;
}
.status {
  color: var(--tone);
  font-weight: 550;
}
.tools {
  gap: 2px;
  margin-right: -6px;
  margin-left: auto;
}
</style>
