<!-- A card of a gallery. Its picture exists only while it is on screen, so hundreds cost little. -->
<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { useInView } from './use-in-view.ts';

defineProps<{ name: string; description: string; chosen?: boolean }>();
const inView = useInView(useTemplateRef('tile'));
</script>

<template>
  <li ref="tile" class="tile" :class="{ chosen }">
    <div class="picture"><slot v-if="inView" name="picture" /></div>
    <h2 class="truncate" :title="name">{{ name }}</h2>
    <p class="muted" :title="description">{{ description }}</p>
    <div class="actions"><slot /></div>
  </li>
</template>

<style scoped>
.tile {
  display: flex;
  flex-direction: column;
  height: 272px;
  padding: 6px 12px 12px;
  border: 1px solid var(--border);
  border-radius: var(--radius-large);
  background: var(--surface);
  content-visibility: auto;
}
.chosen {
  border-color: var(--accent);
  box-shadow: 0 0 0 1px var(--accent);
}
.picture {
  display: grid;
  height: 130px;
  margin: 0 -6px 8px;
  border-radius: var(--radius);
  background: var(--surface-sunken);
  place-items: center;
}
.chosen .picture {
  background: var(--accent-soft);
}
h2 {
  font-size: 14px;
}
p {
  display: -webkit-box;
  overflow: hidden;
  font-size: 12.5px;
  line-height: 1.4;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}
.actions {
  display: flex;
  align-items: center;
  justify-content: space-between;
  height: 28px;
  margin-top: auto;
}
</style>
