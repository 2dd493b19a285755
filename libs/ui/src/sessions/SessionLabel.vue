<!-- A row's label on one line. Where it does not fit, what it shares with other labels is cut. -->
<script setup lang="ts">
import { shortenLabel } from '@open-pets/protocol';
import { computed, onMounted, onScopeDispose, ref, useTemplateRef, watch } from 'vue';
import { useSurface } from '../surface/surface.ts';
import { textWidth, useLabels } from './labels.ts';

const { label } = defineProps<{ label: string }>();
const labels = useLabels();
const box = useTemplateRef('box');
/** The width that there is, while that is too little for the whole label. */
const room = ref<number>();

function measure(): void {
  const { scrollWidth = 0, clientWidth = 0 } = box.value ?? {};
  room.value = scrollWidth > clientWidth ? clientWidth : undefined;
}

const shortened = computed(() => {
  const [element, width] = [box.value, room.value];
  if (!element || width === undefined) return undefined;
  const { font } = getComputedStyle(element);
  return shortenLabel(label, labels.all, (text) => textWidth(text, font) <= width);
});

// A pop-out's own observer keeps running while the tab that opened it is hidden.
const { ResizeObserver } = useSurface().window as typeof window;
const observer = new ResizeObserver(measure);
onMounted(() => box.value && observer.observe(box.value));
onScopeDispose(() => observer.disconnect());
watch(() => label, measure, { flush: 'post' });
</script>

<template>
  <span ref="box" class="session-label">
    <bdi :class="{ covered: shortened }">{{ label }}</bdi>
    <bdi v-if="shortened" class="shortened" aria-hidden="true">{{ shortened }}</bdi>
  </span>
</template>

<style scoped>
.session-label {
  position: relative;
  overflow: hidden;
  min-width: 0;
  white-space: nowrap;
}
/* The whole label still sets the width, and is what a screen reader gets. */
.covered {
  opacity: 0;
}
.shortened {
  position: absolute;
  left: 0;
}
</style>
