<script setup lang="ts">
import { Check } from '@lucide/vue';
import { PLUGIN_PERMISSIONS, type PluginRow } from '@open-pets/protocol';
import UiPill from '../../controls/UiPill.vue';

const { plugin } = defineProps<{ plugin: PluginRow }>();
/** Before the first approval everything is new, which is not worth saying. */
const isUpdate = plugin.unapproved.length < plugin.permissions.length;
</script>

<template>
  <ul class="stack permissions" aria-label="Permissions">
    <li v-for="permission in plugin.permissions" :key="permission">
      <Check :size="15" class="tick" />
      <span>{{ PLUGIN_PERMISSIONS[permission] }}</span>
      <UiPill v-if="isUpdate && plugin.unapproved.includes(permission)" tone="warning">New</UiPill>
      <span class="muted name">{{ permission }}</span>
    </li>
    <li v-if="plugin.permissions.length === 0" class="muted">It asks for no permissions.</li>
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
.name {
  flex: none;
  margin-left: auto;
  font: 11.5px/21px var(--font-mono);
}
</style>
