<script setup lang="ts">
import { PawPrint } from '@lucide/vue';
import { onUnmounted, ref } from 'vue';
import { call } from '../../host/api.ts';
import { useFileUrl } from '../../host/use-file-url.ts';

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2_000;

const { petId } = defineProps<{ petId: string }>();
const isReady = ref(false);
const url = useFileUrl('thumbnail', () => (isReady.value ? petId : undefined));
const shown = new AbortController();
onUnmounted(() => shown.abort());

/** It asks again and again, because a request that waited would hold one of only six connections. */
async function awaitPicture(pauseMs: number): Promise<void> {
  const answer = await call('pets.thumbnail', { petId }, shown.signal).catch(() => undefined);
  isReady.value = answer?.state === 'ready';
  if (answer?.state !== 'loading') return;
  setTimeout(awaitPicture, pauseMs, Math.min(pauseMs * 2, LONGEST_PAUSE_MS));
}
void awaitPicture(FIRST_PAUSE_MS);
</script>

<template>
  <img v-if="url" :src="url" alt="" />
  <PawPrint v-else class="muted" :size="28" />
</template>

<style scoped>
img {
  width: 108px;
  height: 117px;
  object-fit: contain;
}
</style>
