<!-- The pets shrink as far as it takes to keep the list in view, and the list scrolls by itself. -->
<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue';
import ToastRegion from '../controls/ToastRegion.vue';
import HostGate from '../host/HostGate.vue';
import { useHost } from '../host/store.ts';
import { t } from '../language/translate.ts';
import SessionList from '../sessions/SessionList.vue';
import { useSurface } from '../surface/surface.ts';
import PetStage from './PetStage.vue';

/** Below this the pets' words cannot be read, and the list gets the whole window. */
const SMALLEST_SCALE = 0.4;

const { view } = useHost();
const { ResizeObserver } = useSurface().window as typeof window;
const room = useTemplateRef('room');
const pets = useTemplateRef('pets');
const scale = ref(1);

watch([room, pets], ([outer, inner], _before, onCleanup) => {
  if (!outer || !inner) return;
  const observer = new ResizeObserver(() => {
    const fitting = Math.min(1, outer.offsetHeight / inner.offsetHeight);
    scale.value = fitting < SMALLEST_SCALE ? 0 : fitting;
  });
  observer.observe(outer);
  observer.observe(inner);
  onCleanup(() => observer.disconnect());
});
</script>

<template>
  <HostGate>
    <main class="popped-out">
      <div ref="room" class="room" :inert="scale === 0">
        <div ref="pets" class="pets" :style="{ scale }"><PetStage /></div>
      </div>
      <div class="list" :class="{ alone: scale === 0 }">
        <SessionList v-if="view.sessions.length > 0" :sessions="view.sessions" />
        <p v-else class="muted small">{{ t('sessions.none.sentence') }}</p>
      </div>
    </main>
  </HostGate>
  <ToastRegion />
</template>

<style scoped>
.popped-out {
  display: flex;
  flex-direction: column;
  gap: 6px;
  height: 100dvh;
  padding: 8px;
}
/* The list is always left room for two rows and its heading. */
.room {
  overflow: hidden;
  flex: none;
  max-height: calc(100dvh - 190px);
}
.pets {
  transform-origin: top;
}
.list {
  overflow-y: auto;
  scrollbar-width: thin;
}
.alone {
  position: absolute;
  inset: 8px;
}
p {
  text-align: center;
}
</style>
