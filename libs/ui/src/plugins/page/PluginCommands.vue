<!-- The same entries as in the pet's menu. -->
<script setup lang="ts">
import { Check } from '@lucide/vue';
import {
  type PluginCommand,
  type PluginRow,
  type PluginValues,
  pluginMenu,
} from '@open-pets/protocol';
import { computed, shallowRef } from 'vue';
import UiButton from '../../controls/UiButton.vue';
import { call } from '../../host/api.ts';
import { attempt } from '../../host/use-action.ts';
import { t } from '../../language/translate.ts';
import FormDialog from '../forms/FormDialog.vue';

const { plugin } = defineProps<{ plugin: PluginRow }>();
const entries = computed(() => pluginMenu({ plugins: [plugin] })[0]?.entries ?? []);
const asking = shallowRef<PluginCommand>();

function commandOf(entryId: string): PluginCommand | undefined {
  return plugin.surface?.commands.find(({ id }) => entryId === `command:${id}`);
}

function pick(entryId: string): void {
  const command = commandOf(entryId);
  if (command?.form) asking.value = command;
  else void attempt(call('plugins.pick', { pluginId: plugin.id, entryId }));
}

function run(values: PluginValues): Promise<unknown> {
  return call('plugins.run', { pluginId: plugin.id, commandId: asking.value?.id ?? '', values });
}
</script>

<template>
  <UiButton
    v-for="{ id, title, enabled, checked } in entries"
    :key="id"
    class="entry"
    small
    :icon="checked ? Check : undefined"
    :aria-pressed="checked"
    :disabled="!enabled"
    :title="commandOf(id)?.description"
    @click="pick(id)"
  >
    <span class="truncate">{{ title }}</span>
  </UiButton>
  <FormDialog
    v-if="asking?.form"
    :title="asking.title"
    :description="asking.description ?? plugin.name"
    :fields="asking.form.fields"
    :submit-label="asking.form.submitLabel ?? t('plugins.form.run')"
    :submit="run"
    @close="asking = undefined"
  />
</template>

<style scoped>
.entry {
  max-width: 100%;
}
</style>
