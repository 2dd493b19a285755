<!-- Search, pages and the state of a request. It stays in view while the list scrolls. -->
<script setup lang="ts">
import { ChevronLeft, ChevronRight, Search } from '@lucide/vue';
import { ref } from 'vue';
import ActionError from '../../controls/ActionError.vue';
import UiButton from '../../controls/UiButton.vue';
import { t } from '../../language/translate.ts';
import { useCatalog } from './catalog-store.ts';

const { search, page, pageCount } = defineProps<{
  search: string;
  page: number;
  pageCount: number;
}>();
const catalog = useCatalog();
const typed = ref(search);

function turnTo(next: number): void {
  if (next >= 0 && next < pageCount) void catalog.load({ search, page: next });
}

function searchFor(words: string): void {
  void catalog.load({ search: words.trim(), page: 0 });
}
</script>

<template>
  <div class="stack bar">
    <div class="row tools">
      <form class="row" role="search" @submit.prevent="searchFor(typed)">
        <input
          v-model="typed"
          type="search"
          maxlength="200"
          :aria-label="t('pets.catalog.search')"
          :placeholder="t('pets.catalog.search')"
          @input="typed === '' && search !== '' && searchFor('')"
        />
        <UiButton type="submit" :icon="Search" :label="t('pets.catalog.submit')" />
      </form>
      <nav class="row" :aria-label="t('pets.catalog.pages')">
        <UiButton v-if="catalog.loading.pending" variant="ghost" @click="catalog.cancelLoading()">{{
          t('common.cancel')
        }}</UiButton>
        <UiButton
          :icon="ChevronLeft"
          :label="t('pets.catalog.previous')"
          :aria-disabled="page === 0"
          @click="turnTo(page - 1)"
        />
        <span class="muted" role="status">{{
          catalog.loading.pending
            ? t('pets.catalog.loading')
            : t('pets.catalog.page', { page: page + 1, total: Math.max(pageCount, 1) })
        }}</span>
        <UiButton
          :icon="ChevronRight"
          :label="t('pets.catalog.next')"
          :aria-disabled="page + 1 >= pageCount"
          @click="turnTo(page + 1)"
        />
      </nav>
    </div>
    <ActionError :action="catalog.loading">
      <UiButton small @click="catalog.load()">{{ t('common.tryAgain') }}</UiButton>
    </ActionError>
  </div>
</template>

<style scoped>
.bar {
  position: sticky;
  z-index: 1;
  top: 0;
  margin: -10px -2px;
  padding: 10px 2px;
  background: var(--bg);
}
.tools {
  justify-content: space-between;
}
form {
  flex: 1 1 100%;
  max-width: 320px;
}
input {
  flex: 1;
}
nav {
  margin-left: auto;
}
nav span {
  min-width: 100px;
  text-align: center;
}
</style>
