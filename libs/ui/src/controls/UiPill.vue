<script setup lang="ts">
import type { Component } from 'vue';
import type { Tone } from '../design/tone.ts';

const { tone = 'neutral' } = defineProps<{ tone?: Tone; icon?: Component }>();
</script>

<template>
  <span class="pill" :data-tone="tone">
    <component :is="icon" v-if="icon" :size="13" :stroke-width="2.4" />
    <slot />
  </span>
</template>

<style scoped>
.pill {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 5px;
  height: 22px;
  padding: 0 9px;
  border-radius: 11px;
  background: var(--tone-soft);
  color: var(--tone);
  font-size: 12px;
  font-weight: 600;
  white-space: nowrap;
}
</style>
