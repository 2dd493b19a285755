<script setup lang="ts">
import type { PluginIcon } from '@open-pets/protocol';
import { ICONS } from '../look.ts';
import AssetPicture from './AssetPicture.vue';

defineProps<{ icon?: PluginIcon }>();
</script>

<template>
  <AssetPicture v-if="typeof icon === 'object'" class="glyph" :asset="icon" />
  <component :is="ICONS.get(icon)" v-else-if="icon && ICONS.has(icon)" class="glyph" />
</template>

<style scoped>
.glyph {
  width: 15px;
  height: 15px;
  color: var(--tone);
}
/* A line icon is black as an image, whatever the page's colour. */
@media (prefers-color-scheme: dark) {
  img.glyph {
    border-radius: 4px;
    background: var(--text);
  }
}
</style>
