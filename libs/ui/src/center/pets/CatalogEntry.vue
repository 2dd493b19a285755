<script setup lang="ts">
import { Check, Download, RotateCw, X } from '@lucide/vue';
import type { CatalogPet } from '@open-pets/protocol';
import { computed } from 'vue';
import UiButton from '../../controls/UiButton.vue';
import UiPill from '../../controls/UiPill.vue';
import { useHost } from '../../host/store.ts';
import { t } from '../../language/translate.ts';
import CatalogThumbnail from './CatalogThumbnail.vue';
import PetTile from './PetTile.vue';
import { useCatalog } from './catalog-store.ts';

const { pet } = defineProps<{ pet: CatalogPet }>();
const host = useHost();
const catalog = useCatalog();

const install = computed(() => catalog.installs.get(pet.id));
const progress = computed(() => host.view.installs.find(({ petId }) => petId === pet.id));
const isInstalled = computed(() => {
  const copy = host.petsById.get(install.value?.petId ?? pet.installedAs ?? '');
  return copy !== undefined && !copy.bundled && !copy.broken;
});
const description = computed(() => {
  const namesake = host.petsById.get(pet.id);
  if (!namesake?.bundled) return pet.description;
  return t('pets.catalog.replaces', { name: namesake.displayName, description: pet.description });
});
</script>

<template>
  <PetTile
    :id="pet.id"
    :name="pet.displayName"
    :description
    :error="install?.error"
    :data-catalog-pet="pet.id"
  >
    <template #picture><CatalogThumbnail :pet-id="pet.id" /></template>
    <template v-if="progress || install?.pending">
      <progress
        :aria-label="t('pets.install.running', { name: pet.displayName })"
        v-bind="
          progress?.totalBytes ? { max: progress.totalBytes, value: progress.receivedBytes } : {}
        "
      />
      <UiButton
        variant="ghost"
        small
        :icon="X"
        :label="t('pets.install.cancel', { name: pet.displayName })"
        @click="catalog.cancelInstall(pet)"
      />
    </template>
    <UiPill v-else-if="isInstalled" tone="success" :icon="Check">{{ t('pets.installed') }}</UiPill>
    <UiButton
      v-else
      small
      :icon="install?.error ? RotateCw : Download"
      :label="
        t(install?.error ? 'pets.install.again' : 'pets.install.named', { name: pet.displayName })
      "
      @click="catalog.install(pet)"
      >{{ install?.error ? t('common.tryAgain') : t('pets.install.start') }}</UiButton
    >
  </PetTile>
</template>

<style scoped>
progress {
  flex: 1;
  min-width: 0;
  margin-right: 6px;
  accent-color: var(--accent);
}
</style>
