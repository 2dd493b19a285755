<script setup lang="ts">
import { SkipForward } from '@lucide/vue';
import { t } from '../language/translate.ts';
import { jumpToNext } from './jump.ts';
import { NEXT_KEY } from './use-next-key.ts';

defineProps<{ keyless: boolean }>();
</script>

<template>
  <button class="next" :aria-keyshortcuts="keyless ? undefined : NEXT_KEY" @click="jumpToNext">
    <SkipForward :size="14" :stroke-width="2.3" />
    {{ t('sessions.next') }}
    <kbd v-if="!keyless" aria-hidden="true">{{ NEXT_KEY }}</kbd>
  </button>
</template>

<style scoped>
.next {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 6px;
  width: 100%;
  min-height: 28px;
  color: var(--accent);
  font-size: 13px;
  font-weight: 550;
  outline-offset: -3px;
}
.next:hover {
  background: var(--accent-soft);
}
kbd {
  padding: 0 5px;
  border: 1px solid var(--border-strong);
  border-radius: 4px;
  color: var(--text-muted);
  font: 11px/16px var(--font);
}
</style>
