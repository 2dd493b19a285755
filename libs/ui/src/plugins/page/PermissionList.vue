<script setup lang="ts">
import { Check, Globe } from '@lucide/vue';
import { PERMISSION_WORDS } from '@open-pets/messages';
import { type PluginRow, newlyAskedBy } from '@open-pets/protocol';
import { computed } from 'vue';
import UiPill from '../../controls/UiPill.vue';
import { t } from '../../language/translate.ts';

const { plugin } = defineProps<{ plugin: PluginRow }>();
const fresh = computed(() => newlyAskedBy(plugin));
</script>

<template>
  <ul class="stack permissions" :aria-label="t('plugins.permissions')">
    <li v-for="host in plugin.hosts" :key="host">
      <Globe :size="15" class="tick" />
      <strong class="host">{{ t('plugins.permissions.host', { host }) }}</strong>
      <UiPill v-if="fresh.includes(host)" tone="warning">{{ t('plugins.permissions.new') }}</UiPill>
    </li>
    <li v-for="permission in plugin.permissions" :key="permission">
      <Check :size="15" class="tick" />
      <span>{{ t(PERMISSION_WORDS[permission]) }}</span>
      <UiPill v-if="fresh.includes(permission)" tone="warning">{{
        t('plugins.permissions.new')
      }}</UiPill>
      <span class="muted name">{{ permission }}</span>
    </li>
    <li v-if="plugin.permissions.length === 0" class="muted">
      {{ t('plugins.permissions.none') }}
    </li>
  </ul>
</template>

<style scoped>
.permissions {
  gap: 6px;
}
li {
  display: flex;
  align-items: start;
  gap: 8px;
}
.tick {
  margin-top: 3px;
  color: var(--accent);
}
.host {
  overflow-wrap: anywhere;
}
.name {
  flex: none;
  margin-left: auto;
  font: 11.5px/21px var(--font-mono);
}
</style>
