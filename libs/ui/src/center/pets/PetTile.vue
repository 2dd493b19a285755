<!-- A card of a gallery. Its picture exists only while it is on screen, so hundreds cost little. -->
<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { keepFocus } from '../../controls/keep-focus.ts';
import { useInView } from './use-in-view.ts';

defineProps<{
  id: string;
  name: string;
  description: string;
  chosen?: boolean;
  /** Shown in place of the picture. */
  error?: string;
}>();
const inView = useInView(useTemplateRef('tile'));
</script>

<template>
  <li
    ref="tile"
    class="framed tile"
    :class="{ chosen }"
    :data-row="id"
    tabindex="-1"
    @focusin="keepFocus"
  >
    <p v-if="error" class="error" role="alert" tabindex="0">{{ error }}</p>
    <div v-else class="picture"><slot v-if="inView" name="picture" /></div>
    <h2 class="truncate" :title="name">{{ name }}</h2>
    <p class="description muted" :title="description">{{ description }}</p>
    <div class="actions"><slot /></div>
  </li>
</template>

<style scoped>
.tile {
  display: flex;
  flex-direction: column;
  height: 272px;
  padding: 6px 12px 12px;
  content-visibility: auto;
}
.chosen {
  border-color: var(--accent);
  box-shadow: 0 0 0 1px var(--accent);
}
.picture,
.error {
  height: 130px;
  margin: 0 -6px 8px;
  border-radius: var(--radius);
}
.picture {
  display: grid;
  background: var(--surface-sunken);
  place-items: center;
}
.error {
  overflow-y: auto;
  padding: 6px 8px;
  background: var(--danger-soft);
  font-size: 12.5px;
  line-height: 1.4;
  overflow-wrap: anywhere;
}
.chosen .picture {
  background: var(--accent-soft);
}
h2 {
  font-size: 14px;
}
.description {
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
