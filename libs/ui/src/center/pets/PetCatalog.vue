<!-- The one part of the product that reads from the internet, so it waits to be asked. -->
<script setup lang="ts">
import { Globe, PawPrint } from '@lucide/vue';
import { onMounted, onUnmounted, watch } from 'vue';
import ActionError from '../../controls/ActionError.vue';
import EmptyState from '../../controls/EmptyState.vue';
import UiButton from '../../controls/UiButton.vue';
import UiCard from '../../controls/UiCard.vue';
import { useHost } from '../../host/store.ts';
import CatalogBar from './CatalogBar.vue';
import CatalogEntry from './CatalogEntry.vue';
import TileGrid from './TileGrid.vue';
import { useCatalog } from './catalog-store.ts';

const { view } = useHost();
const catalog = useCatalog();

const rememberScroll = (): void => void (catalog.scrollTop = scrollY);
const restoreScroll = (): void => scrollTo(0, catalog.scrollTop);
onMounted(() => {
  restoreScroll();
  addEventListener('scroll', rememberScroll);
});
onUnmounted(() => removeEventListener('scroll', rememberScroll));
watch(() => catalog.shown, restoreScroll, { flush: 'post' });
</script>

<template>
  <template v-if="catalog.shown">
    <CatalogBar
      :search="catalog.shown.search"
      :page="catalog.shown.page"
      :page-count="catalog.shown.pageCount"
    />
    <TileGrid
      v-if="catalog.shown.pets.length > 0"
      aria-label="Catalog pets"
      :aria-busy="catalog.loading.pending"
    >
      <CatalogEntry v-for="pet in catalog.shown.pets" :key="pet.id" :pet />
    </TileGrid>
    <EmptyState v-else :icon="PawPrint" title="No pets here">
      {{ catalog.shown.search ? 'None matches. Try another word.' : 'This page lists none.' }}
    </EmptyState>
  </template>
  <template v-else>
    <ActionError :action="catalog.loading" />
    <UiCard flush>
      <EmptyState :icon="Globe" title="Find more pets online">
        The list comes from {{ view.settings.catalogUrl || 'the catalog address' }}, and nothing is
        fetched until you ask. You can change the address in Settings.
        <template #actions>
          <UiButton
            variant="primary"
            :pending="catalog.loading.pending"
            @click="catalog.load({ search: '', page: 0 })"
          >
            {{ catalog.loading.error ? 'Try again' : 'Browse the catalog' }}
          </UiButton>
          <UiButton v-if="catalog.loading.pending" @click="catalog.cancelLoading()"
            >Cancel</UiButton
          >
        </template>
      </EmptyState>
    </UiCard>
  </template>
</template>
