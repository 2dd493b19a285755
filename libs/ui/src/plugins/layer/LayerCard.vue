<!-- The frame of all that a plugin shows. It always names the plugin, so none can pass for an agent. -->
<script setup lang="ts">
import { X } from '@lucide/vue';
import type { PluginIcon } from '@open-pets/protocol';
import { t } from '../../language/translate.ts';
import PluginGlyph from './PluginGlyph.vue';

defineProps<{ pluginName: string; heading?: string; icon?: PluginIcon; accented?: boolean }>();
defineEmits<{ close: [] }>();
</script>

<template>
  <section class="framed stack layer-card" :class="{ accented }" :aria-label="pluginName">
    <div class="head">
      <PluginGlyph :icon />
      <span class="truncate name muted">{{ pluginName }}</span>
      <button
        class="close muted"
        :aria-label="t('plugins.close', { name: pluginName })"
        @click.stop="$emit('close')"
      >
        <X :size="14" />
      </button>
    </div>
    <h3 v-if="heading" dir="auto">{{ heading }}</h3>
    <slot />
  </section>
</template>

<style scoped>
.layer-card {
  flex: none;
  gap: 5px;
  padding: 5px 11px 10px;
  border-color: var(--border-strong);
  font-size: 13px;
  line-height: 1.35;
  overflow-wrap: anywhere;
}
.accented {
  border-color: var(--tone);
}
.head {
  display: flex;
  align-items: center;
  gap: 6px;
  margin-bottom: -3px;
}
.name {
  flex: 1;
  font-size: 11.5px;
  font-weight: 600;
}
.close {
  display: grid;
  flex: none;
  width: 24px;
  height: 24px;
  margin-right: -6px;
  border-radius: 50%;
  outline-offset: -2px;
  place-items: center;
}
.close:hover {
  background: var(--surface-sunken);
}
h3 {
  font-size: 13.5px;
}
</style>
