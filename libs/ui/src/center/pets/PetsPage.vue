<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { ref } from 'vue';
import PageHeader from '../../controls/PageHeader.vue';
import UiButton from '../../controls/UiButton.vue';
import { t } from '../../language/translate.ts';
import PageTabs from '../PageTabs.vue';
import { route } from '../route.ts';
import AddPetDialog from './AddPetDialog.vue';
import InstalledPets from './InstalledPets.vue';
import PetCatalog from './PetCatalog.vue';

const adding = ref(false);
</script>

<template>
  <PageHeader :title="t('center.page.pets')" :summary="t('pets.summary')">
    <UiButton variant="primary" :icon="Plus" @click="adding = true">{{
      t('pets.add.open')
    }}</UiButton>
  </PageHeader>
  <PageTabs
    :label="t('center.page.pets')"
    :first="t('pets.tab.installed')"
    :second="{ id: 'catalog', title: t('pets.tab.catalog') }"
  />
  <PetCatalog v-if="route.tab === 'catalog'" />
  <InstalledPets v-else />
  <AddPetDialog v-if="adding" @close="adding = false" />
</template>
