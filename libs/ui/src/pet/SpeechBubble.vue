<script setup lang="ts">
import type { Bubble } from '@open-pets/protocol';
import { useFileUrl } from '../host/use-file-url.ts';
import { t } from '../language/translate.ts';

const { bubble } = defineProps<{ bubble: Bubble }>();
const image = useFileUrl('media', () => bubble.media?.id);
</script>

<template>
  <div class="framed bubble" data-bubble data-hit>
    <a
      v-if="image"
      :href="bubble.media?.clickUrl"
      :title="bubble.media?.clickUrl"
      target="_blank"
      rel="noopener noreferrer"
    >
      <img :src="image" :alt="t('pet.picture')" />
    </a>
    <p v-if="bubble.text" dir="auto">{{ bubble.text }}</p>
    <span class="tail" />
  </div>
</template>

<style scoped>
.bubble {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 6px;
  max-width: 100%;
  margin-bottom: 8px;
  padding: 7px 12px;
  border-color: var(--border-strong);
  font-size: 13.5px;
  font-weight: 550;
  line-height: 1.35;
  text-align: center;
  overflow-wrap: anywhere;
}
.tail {
  position: absolute;
  bottom: -6px;
  left: calc(50% - 5px);
  width: 10px;
  height: 10px;
  border: inherit;
  border-width: 0 1px 1px 0;
  border-bottom-right-radius: 3px;
  background: inherit;
  rotate: 45deg;
}
p {
  flex: none;
  overflow: hidden;
}
a {
  display: flex;
  justify-content: center;
  min-height: 0;
  padding: 4px 0;
}
img {
  min-width: 0;
  object-fit: scale-down;
  max-width: 100%;
  max-height: 150px;
  border-radius: 7px;
}
</style>
