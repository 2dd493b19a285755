<script setup lang="ts">
import { Search } from '@lucide/vue';
import { type PetInfo, keptWords, matchesSearch } from '@open-pets/protocol';
import { computed, ref, shallowRef } from 'vue';
import ConfirmDialog from '../../controls/ConfirmDialog.vue';
import EmptyState from '../../controls/EmptyState.vue';
import { toast } from '../../controls/toasts.ts';
import { call } from '../../host/api.ts';
import { useHost } from '../../host/store.ts';
import type { AnimationName } from '../../sprite/animations.ts';
import InstalledPet from './InstalledPet.vue';
import TileGrid from './TileGrid.vue';

const PREVIEWS: Partial<Record<AnimationName, string>> = {
  idle: 'Resting',
  review: 'Thinking',
  running: 'Working',
  waiting: 'Waiting',
  jumping: 'Done',
  failed: 'Failed',
  waving: 'Waving',
};

const { view } = useHost();
const query = ref('');
const animation = ref<AnimationName>('idle');
const removing = shallowRef<PetInfo>();

/** Not the setting, which may name a pet that has since broken or gone. */
const defaultPetId = computed(() => view.stage[0]?.petId);
const matches = computed(() => view.pets.filter((pet) => matchesSearch(pet, query.value)));

async function remove({ id }: PetInfo): Promise<void> {
  const { keptAt } = await call('pets.remove', { petId: id });
  if (keptAt) toast(keptWords(keptAt));
}
</script>

<template>
  <div class="stack">
    <div class="row tools">
      <input v-model="query" type="search" aria-label="Search pets" placeholder="Search pets" />
      <label class="row muted">
        Show
        <select v-model="animation">
          <option v-for="(label, name) in PREVIEWS" :key="name" :value="name">{{ label }}</option>
        </select>
      </label>
    </div>
    <TileGrid v-if="matches.length > 0" aria-label="Installed pets">
      <InstalledPet
        v-for="pet in matches"
        :key="pet.id"
        :pet
        :animation
        :is-default="pet.id === defaultPetId"
        @remove="removing = $event"
      />
    </TileGrid>
    <EmptyState v-else :icon="Search" title="No pet matches"
      >Try another word, or look in the catalog.</EmptyState
    >

    <ConfirmDialog
      v-if="removing"
      :title="`Remove ${removing.displayName}?`"
      description="OpenPets deletes its own copy of this pet, and keeps any files that you added to its folder. Sessions that use it get another one."
      confirm="Remove"
      :work="remove.bind(null, removing)"
      @close="removing = undefined"
    />
  </div>
</template>

<style scoped>
.tools {
  justify-content: space-between;
}
input {
  flex: 1 1 120px;
}
.tools input {
  max-width: 280px;
}
select {
  color: var(--text);
}
</style>
