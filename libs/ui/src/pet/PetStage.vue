<!-- Every pet side by side. They flow in rows, so neither they nor their words can overlap. -->
<script setup lang="ts">
import { computed } from 'vue';
import { useHost } from '../host/store.ts';
import { boxAt } from '../sprite/sheets.ts';
import { useSurface } from '../surface/surface.ts';
import PetActor from './PetActor.vue';

/** Small enough that three pets fit across a narrow window. */
const CROWDED_SCALE = 0.4375;

const { view } = useHost();
const { narrow } = useSurface();

const pets = computed(() => view.stage.filter((pet) => !pet.hidden));
const crowded = computed(() => narrow.value && pets.value.length > 2);
const scale = computed(() => (crowded.value ? CROWDED_SCALE : view.settings.petScale));
</script>

<template>
  <section
    class="stage"
    :class="{ crowded }"
    aria-label="Pets"
    :style="{ '--pet-width': `${boxAt(scale).width}px` }"
  >
    <PetActor v-for="pet in pets" :key="pet.petId" class="place" :pet :scale />
    <p v-if="pets.length === 0" class="away muted">
      Your pet is away until an agent has something to show.
    </p>
  </section>
</template>

<style scoped>
.stage {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 4px 6px;
}
.place {
  flex: 1 0 max(var(--pet-width), 140px);
}
.stage .place:not(:only-child) {
  max-width: max(var(--pet-width), 190px);
}

/* Room for a short line is kept free, so that the page does not jump when a pet speaks. */
.place :deep(.speech) {
  align-items: flex-end;
  min-height: 44px;
}

.crowded .place {
  flex: 0 0 104px;
}
.crowded .place :deep(.speech) {
  min-height: 28px;
}
.crowded :deep(.bubble) {
  margin-bottom: 4px;
  padding: 3px 5px;
  border-radius: 10px;
  font-size: 11px;
}
.crowded :deep(.label) {
  gap: 3px;
  margin: 0;
  padding: 0 6px;
  font-size: 11px;
}
.away {
  padding: 48px 0 24px;
  text-align: center;
}
</style>
