<!-- A plugin's permissions, and its log as it grows. -->
<script setup lang="ts">
import type { PluginLogLine, PluginRow } from '@open-pets/protocol';
import { shallowRef, watch } from 'vue';
import UiDialog from '../../controls/UiDialog.vue';
import { call } from '../../host/api.ts';
import { attempt } from '../../host/use-action.ts';
import { language, t } from '../../language/translate.ts';
import PermissionList from './PermissionList.vue';

const { plugin } = defineProps<{ plugin: PluginRow }>();
defineEmits<{ close: [] }>();

const lines = shallowRef<PluginLogLine[]>([]);

async function readLog(): Promise<void> {
  lines.value = (await call('plugins.logs', { pluginId: plugin.id })).lines.toReversed();
}

watch(
  () => plugin.logRevision,
  () => attempt(readLog()),
  { immediate: true },
);
</script>

<template>
  <UiDialog
    :title="plugin.name"
    :description="`${plugin.id} ${plugin.version}`"
    wide
    @close="$emit('close')"
  >
    <h3>{{ t('plugins.log.title') }}</h3>
    <ol v-if="lines.length > 0" class="log" :aria-label="t('plugins.log')" tabindex="0">
      <li v-for="({ at, level, text }, index) in lines" :key="index">
        <time class="muted">{{ new Date(at).toLocaleTimeString(language) }}</time>
        <span class="muted" :class="level">{{ level }}</span>
        <pre>{{ text }}</pre>
      </li>
    </ol>
    <p v-else class="muted">{{ t('plugins.log.empty') }}</p>
    <h3>{{ t('plugins.permissions') }}</h3>
    <PermissionList :plugin />
  </UiDialog>
</template>

<style scoped>
.log {
  display: grid;
  overflow-y: auto;
  grid-template-columns: auto auto 1fr;
  gap: 2px 12px;
  max-height: 260px;
  padding: 10px 12px;
  border-radius: var(--radius);
  background: var(--surface-sunken);
  font: 12.5px/1.6 var(--font-mono);
}
.log li {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
}
pre {
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.warn {
  color: var(--warning);
}
.error {
  color: var(--danger);
}
</style>
