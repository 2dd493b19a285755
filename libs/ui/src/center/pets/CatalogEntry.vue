<script setup lang="ts">
import { Check, Download } from '@lucide/vue';
import type { CatalogPet } from '@open-pets/protocol';
import { computed } from 'vue';
import UiButton from '../../controls/UiButton.vue';
import UiPill from '../../controls/UiPill.vue';
import { call } from '../../host/api.ts';
import { useHost } from '../../host/store.ts';
import { attempt, useAction } from '../../host/use-action.ts';
import CatalogThumbnail from './CatalogThumbnail.vue';
import PetTile from './PetTile.vue';

const { pet } = defineProps<{ pet: CatalogPet }>();
const host = useHost();
const install = useAction(() => attempt(call('pets.install', { petId: pet.id })));
const progress = computed(() => host.view.installs.find(({ petId }) => petId === pet.id));
</script>

<template>
  <PetTile :name="pet.displayName" :description="pet.description" :data-catalog-pet="pet.id">
    <template #picture><CatalogThumbnail :pet-id="pet.id" /></template>
    <progress
      v-if="progress"
      :aria-label="`Installing ${pet.displayName}`"
      v-bind="
        progress.totalBytes ? { max: progress.totalBytes, value: progress.receivedBytes } : {}
      "
    />
    <UiPill v-else-if="host.petsById.has(pet.id)" tone="success" :icon="Check">Installed</UiPill>
    <UiButton
      v-else
      small
      :icon="Download"
      :label="`Install ${pet.displayName}`"
      :pending="install.pending"
      @click="install.run()"
      >Install</UiButton
    >
  </PetTile>
</template>

<style scoped>
progress {
  width: 100%;
  accent-color: var(--accent);
}
</style>
