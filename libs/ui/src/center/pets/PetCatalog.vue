<!-- The one part of the product that reads from the internet, so it waits to be asked. -->
<script setup lang="ts">
import { ChevronLeft, ChevronRight, Globe, PawPrint } from '@lucide/vue';
import type { CatalogPet } from '@open-pets/protocol';
import { shallowRef } from 'vue';
import EmptyState from '../../controls/EmptyState.vue';
import UiButton from '../../controls/UiButton.vue';
import UiCard from '../../controls/UiCard.vue';
import UiNotice from '../../controls/UiNotice.vue';
import { call } from '../../host/api.ts';
import { useHost } from '../../host/store.ts';
import { useAction } from '../../host/use-action.ts';
import CatalogEntry from './CatalogEntry.vue';
import TileGrid from './TileGrid.vue';

const { view } = useHost();
const shown = shallowRef<{ page: number; pageCount: number; pets: CatalogPet[] }>();

const load = useAction(async (page: number) => {
  try {
    shown.value = { page, ...(await call('pets.catalog', { page })) };
  } finally {
    scrollTo(0, 0);
  }
});
</script>

<template>
  <UiNotice v-if="load.error" tone="danger">{{ load.error }}</UiNotice>
  <UiCard v-if="!shown" flush>
    <EmptyState :icon="Globe" title="Find more pets online">
      The list comes from {{ view.settings.catalogUrl }}, and nothing is fetched until you ask. You
      can change the address in Settings.
      <template #actions>
        <UiButton variant="primary" :pending="load.pending" @click="load.run(0)">
          {{ load.error ? 'Try again' : 'Browse the catalog' }}
        </UiButton>
      </template>
    </EmptyState>
  </UiCard>
  <template v-else>
    <TileGrid v-if="shown.pets.length > 0" aria-label="Catalog pets" :aria-busy="load.pending">
      <CatalogEntry v-for="pet in shown.pets" :key="pet.id" :pet />
    </TileGrid>
    <EmptyState v-else :icon="PawPrint" title="No pets here"
      >The catalog lists none on this page.</EmptyState
    >
    <nav v-if="shown.pageCount > 1" class="row pager" aria-label="Catalog pages">
      <UiButton
        :icon="ChevronLeft"
        label="Previous page"
        :disabled="shown.page === 0"
        @click="load.run(shown.page - 1)"
      />
      <span class="muted" role="status">{{
        load.pending ? 'Loading…' : `Page ${shown.page + 1} of ${shown.pageCount}`
      }}</span>
      <UiButton
        :icon="ChevronRight"
        label="Next page"
        :disabled="shown.page + 1 >= shown.pageCount"
        @click="load.run(shown.page + 1)"
      />
    </nav>
  </template>
</template>

<style scoped>
.pager {
  justify-content: center;
}
.pager span {
  min-width: 110px;
  text-align: center;
}
</style>
