<!-- Every pet side by side. They flow in rows, so neither they nor their words can overlap. -->
<script setup lang="ts">
import { computed } from 'vue';
import { useHost } from '../host/store.ts';
import { t } from '../language/translate.ts';
import { useSurface } from '../surface/surface.ts';
import PetActor from './PetActor.vue';
import { GAP_PX, stageSize } from './stage-size.ts';

const { view } = useHost();
const { width } = useSurface();

const pets = computed(() => view.stage.filter((pet) => !pet.hidden));
const size = computed(() => stageSize(pets.value.length, view.settings.petScale, width.value));
</script>

<template>
  <section
    class="stage"
    :class="{ crowded: size.crowded }"
    :aria-label="t('pet.stage')"
    :style="{ gap: `${GAP_PX}px`, '--place-width': `${size.placeWidth}px` }"
  >
    <PetActor v-for="pet in pets" :key="pet.petId" class="place" :pet :scale="size.scale" />
    <p v-if="pets.length === 0" class="away muted">
      {{ t('pet.away') }}
    </p>
  </section>
</template>

<style scoped>
.stage {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
}
.place {
  flex: 0 0 var(--place-width);
}
.place:only-child {
  flex-grow: 1;
}

/* Room for a short line is kept free, so that the page does not jump when a pet speaks. */
.place :deep(.speech) {
  align-items: flex-end;
  min-height: 44px;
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
