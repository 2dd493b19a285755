<!-- A plugin's own picture. As an `img`, an SVG runs no script and loads nothing. -->
<script setup lang="ts">
import type { PluginAsset } from '@open-pets/protocol';
import { computed } from 'vue';
import { useFileUrl } from '../../host/use-file-url.ts';

const { asset } = defineProps<{ asset: PluginAsset }>();
const url = useFileUrl('plugin-asset', () => asset.file);

const strip = computed(
  () =>
    asset.sprite && {
      aspectRatio: asset.sprite.frameWidth / asset.sprite.frameHeight,
      animationDuration: `${asset.sprite.durationMs}ms`,
      animationTimingFunction: `steps(${Math.max(2, asset.sprite.frames)}, jump-none)`,
    },
);
</script>

<template>
  <img v-if="url" :src="url" alt="" :class="{ strip }" :style="strip" />
</template>

<style scoped>
img {
  flex: none;
  max-width: 100%;
  object-fit: contain;
}
/* A few rounds and then still, since an endless animation costs CPU. */
.strip {
  object-fit: cover;
  object-position: left;
  animation-name: frames;
  animation-iteration-count: 5;
}
@keyframes frames {
  to {
    object-position: right;
  }
}
</style>
