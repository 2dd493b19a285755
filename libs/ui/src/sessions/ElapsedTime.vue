<script setup lang="ts">
import { ref } from 'vue';
import { useTicker } from '../surface/use-ticker.ts';
import { elapsed } from './elapsed.ts';

const { since } = defineProps<{ since: number }>();
const shown = ref('');

useTicker(
  () => since,
  () => {
    const { text, until } = elapsed(since, Date.now());
    shown.value = text;
    return until;
  },
);
</script>

<template>
  <time :datetime="new Date(since).toISOString()" :title="new Date(since).toLocaleString()">{{
    shown
  }}</time>
</template>

<style scoped>
time {
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
</style>
