<script setup lang="ts">
import type { PluginBubble } from '@open-pets/protocol';
import { t } from '../../language/translate.ts';
import { COLOURS } from '../look.ts';
import PluginGlyph from './PluginGlyph.vue';

defineProps<{ meter: PluginBubble['meters'][number] }>();
</script>

<template>
  <div class="meter" :data-tone="COLOURS.get(meter.tone)">
    <div class="caption">
      <PluginGlyph :icon="meter.icon" />
      <span class="truncate">{{ meter.label }}</span>
    </div>
    <div
      class="track"
      role="meter"
      :aria-label="meter.label ?? t('plugins.level')"
      :aria-valuenow="Math.round(meter.value)"
    >
      <div class="level" :style="{ width: `${meter.value}%` }" />
    </div>
  </div>
</template>

<style scoped>
.meter {
  flex: 1 1 40%;
  min-width: 0;
}
.caption {
  display: flex;
  align-items: center;
  gap: 4px;
  margin-bottom: 4px;
  font-size: 12.5px;
  font-variant-numeric: tabular-nums;
}
.track {
  overflow: hidden;
  height: 6px;
  border-radius: 3px;
  background: color-mix(in srgb, var(--tone) 20%, var(--surface));
}
.level {
  height: 100%;
  border-radius: inherit;
  background: var(--tone);
}
</style>
