<script setup lang="ts">
import { PawPrint } from '@lucide/vue';
import { useFileUrl } from '../../host/use-file-url.ts';

const { petId } = defineProps<{ petId: string }>();
const url = useFileUrl('thumbnail', () => petId);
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
