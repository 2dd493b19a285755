<!-- Every pet side by side. They flow in rows, so neither they nor their words can overlap. -->
<script setup lang="ts">
import { computed } from 'vue';
import { useHost } from '../host/store.ts';
import { boxAt } from '../sprite/sheets.ts';
import PetActor from './PetActor.vue';

/** The scale at which three pets fit across a small window. */
const CROWDED_SCALE = 0.45;

const { compact } = defineProps<{ compact?: boolean }>();
const { view } = useHost();

const pets = computed(() => view.stage.filter((pet) => !pet.hidden));
const scale = computed(() =>
  compact && pets.value.length > 2 ? CROWDED_SCALE : view.settings.petScale,
);
const place = computed(() => `${Math.max(boxAt(scale.value).width, compact ? 96 : 140)}px`);
</script>

<template>
  <section class="stage" :class="{ compact }" aria-label="Pets" :style="{ '--place': place }">
    <PetActor v-for="pet in pets" :key="pet.petId" class="place" :pet :scale />
    <p v-if="pets.length === 0" class="away muted">
      Your pet is away until an agent has something to show.
    </p>
  </section>
</template>

<style scoped>
.stage {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(var(--place), 1fr));
  justify-items: center;
  gap: 4px 8px;
}
.place {
  width: 100%;
}

/* Room for a short line is kept free, so that the page does not jump when a pet speaks. */
.place :deep(.speech) {
  align-items: flex-end;
  min-height: 44px;
}
.compact :deep(.bubble) {
  padding: 4px 8px;
  font-size: 12px;
}
.compact .place :deep(.speech) {
  min-height: 36px;
}
.away {
  padding: 48px 0 24px;
  text-align: center;
}
</style>
