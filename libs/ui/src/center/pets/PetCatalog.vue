<!-- The one part of the product that reads from the internet, so it waits to be asked. -->
<script setup lang="ts">
import { Globe, PawPrint } from '@lucide/vue';
import { onMounted, onUnmounted, watch } from 'vue';
import ActionError from '../../controls/ActionError.vue';
import EmptyState from '../../controls/EmptyState.vue';
import UiButton from '../../controls/UiButton.vue';
import UiCard from '../../controls/UiCard.vue';
import { useHost } from '../../host/store.ts';
import { t } from '../../language/translate.ts';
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
      :aria-label="t('pets.catalog.list')"
      :aria-busy="catalog.loading.pending"
    >
      <CatalogEntry v-for="pet in catalog.shown.pets" :key="pet.id" :pet />
    </TileGrid>
    <EmptyState v-else :icon="PawPrint" :title="t('pets.catalog.empty')">
      {{ catalog.shown.search ? t('pets.catalog.noMatch') : t('pets.catalog.emptyPage') }}
    </EmptyState>
  </template>
  <template v-else>
    <ActionError :action="catalog.loading" />
    <UiCard flush>
      <EmptyState :icon="Globe" :title="t('pets.catalog.invite')">
        {{
          t('pets.catalog.source', {
            address: view.settings.catalogUrl || t('pets.catalog.unnamedSource'),
          })
        }}
        <template #actions>
          <UiButton
            variant="primary"
            :pending="catalog.loading.pending"
            @click="catalog.load({ search: '', page: 0 })"
          >
            {{ catalog.loading.error ? t('common.tryAgain') : t('pets.catalog.browse') }}
          </UiButton>
          <UiButton v-if="catalog.loading.pending" @click="catalog.cancelLoading()">{{
            t('common.cancel')
          }}</UiButton>
        </template>
      </EmptyState>
    </UiCard>
  </template>
</template>
