<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { ref } from 'vue';
import PageHeader from '../../controls/PageHeader.vue';
import UiButton from '../../controls/UiButton.vue';
import PageTabs from '../PageTabs.vue';
import { route } from '../route.ts';
import AddPetDialog from './AddPetDialog.vue';
import InstalledPets from './InstalledPets.vue';
import PetCatalog from './PetCatalog.vue';

const adding = ref(false);
</script>

<template>
  <PageHeader title="Pets" summary="Choose who keeps you company.">
    <UiButton variant="primary" :icon="Plus" @click="adding = true">Add a pet…</UiButton>
  </PageHeader>
  <PageTabs label="Pets" first="Installed" :second="{ id: 'catalog', title: 'Catalog' }" />
  <PetCatalog v-if="route.tab === 'catalog'" />
  <InstalledPets v-else />
  <AddPetDialog v-if="adding" @close="adding = false" />
</template>
