<script setup lang="ts">
import type { Component } from 'vue';
import type { Tone } from '../design/tone.ts';
import { TONE_ICONS } from './tone-icons.ts';

const { tone = 'info' } = defineProps<{ tone?: Tone; icon?: Component }>();
</script>

<template>
  <div class="notice" :data-tone="tone" :role="tone === 'danger' ? 'alert' : undefined">
    <div class="message">
      <component :is="icon ?? TONE_ICONS[tone]" class="icon" :size="17" />
      <div class="text"><slot /></div>
    </div>
    <div v-if="$slots.actions" class="row actions"><slot name="actions" /></div>
  </div>
</template>

<style scoped>
.notice {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 12px;
  padding: 10px 12px;
  border: 1px solid color-mix(in srgb, var(--tone) 18%, transparent);
  border-radius: var(--radius);
  background: var(--tone-soft);
}
.message {
  display: flex;
  flex: 1 1 200px;
  gap: 10px;
  min-width: 0;
}
.icon {
  margin-top: 2px;
  color: var(--tone);
}
.text {
  min-width: 0;
  overflow-wrap: anywhere;
}
.actions {
  flex: none;
  margin-left: auto;
}
</style>
