<script setup lang="ts">
import { ScrollText, SlidersHorizontal, Trash2 } from '@lucide/vue';
import type { PluginRow, PluginState, PluginValues } from '@open-pets/protocol';
import { ref } from 'vue';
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
import FormDialog from '../forms/FormDialog.vue';
import { ICONS, TONES } from '../look.ts';
import ApprovalDialog from './ApprovalDialog.vue';
import DetailsDialog from './DetailsDialog.vue';
import PluginCommands from './PluginCommands.vue';
import PluginHeading from './PluginHeading.vue';

const STATES: Record<PluginState, { label: string; tone: Tone }> = {
  off: { label: 'Off', tone: 'neutral' },
  'needs-approval': { label: 'Needs approval', tone: 'warning' },
  starting: { label: 'Starting', tone: 'info' },
  running: { label: 'Running', tone: 'success' },
  broken: { label: 'Broken', tone: 'danger' },
};

const { plugin } = defineProps<{ plugin: PluginRow }>();
const pluginId = plugin.id;
const dialog = ref<'approval' | 'settings' | 'details' | 'remove'>();

function setEnabled(enabled: boolean): void {
  if (!enabled) void attempt(call('plugins.disable', { pluginId }));
  else if (plugin.unapproved.length > 0) dialog.value = 'approval';
  else void attempt(call('plugins.enable', { pluginId, approved: [] }));
}

async function save(values: PluginValues): Promise<void> {
  await call('plugins.configure', { pluginId, values });
  toast(`The settings of ${plugin.name} are saved.`);
}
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
      :detail="plugin.bundled ? 'Comes with OpenPets' : `${pluginId} ${plugin.version}`"
      :lit="plugin.state === 'running'"
    >
      <UiPill :tone="STATES[plugin.state].tone">{{ STATES[plugin.state].label }}</UiPill>
      <UiSwitch
        :aria-label="`Enable ${plugin.name}`"
        :model-value="plugin.enabled"
        @update:model-value="setEnabled"
      />
    </PluginHeading>
    <p v-if="plugin.description">{{ plugin.description }}</p>

    <UiNotice v-if="plugin.state === 'broken'" tone="danger">
      <strong>It was stopped.</strong> {{ plugin.problem }}
      <template #actions><UiButton small @click="setEnabled(true)">Try again</UiButton></template>
    </UiNotice>
    <UiNotice v-else-if="plugin.state === 'needs-approval'" tone="warning">
      This version asks for more than you approved, so it is not running.
      <template #actions><UiButton small @click="setEnabled(true)">Review…</UiButton></template>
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
          :label="`Settings of ${plugin.name}`"
          @click="dialog = 'settings'"
        >
          Settings
        </UiButton>
        <UiButton
          small
          variant="ghost"
          :icon="ScrollText"
          :label="`Log and permissions of ${plugin.name}`"
          @click="dialog = 'details'"
        >
          Log and permissions
        </UiButton>
        <UiButton
          v-if="!plugin.bundled"
          small
          variant="ghost"
          :icon="Trash2"
          :label="`Remove ${plugin.name}`"
          @click="dialog = 'remove'"
        />
      </div>
    </div>

    <ApprovalDialog v-if="dialog === 'approval'" :plugin @close="dialog = undefined" />
    <DetailsDialog v-if="dialog === 'details'" :plugin @close="dialog = undefined" />
    <FormDialog
      v-if="dialog === 'settings'"
      :title="plugin.name"
      description="Settings"
      :fields="plugin.settings"
      :saved="plugin.config"
      submit-label="Save"
      :submit="save"
      @close="dialog = undefined"
    />
    <ConfirmDialog
      v-if="dialog === 'remove'"
      :title="`Remove ${plugin.name}?`"
      description="Its settings and stored data are deleted too. To keep them, turn it off instead."
      confirm="Remove"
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
