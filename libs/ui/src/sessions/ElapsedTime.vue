<script setup lang="ts">
import { ref } from 'vue';
import { language } from '../language/translate.ts';
import { useTicker } from '../surface/use-ticker.ts';
import { elapsed } from './elapsed.ts';

const { since } = defineProps<{ since: number }>();
const shown = ref('');

useTicker(
  () => [since, language.value],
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
