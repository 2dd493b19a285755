<script setup lang="ts">
import { Search } from '@lucide/vue';
import { type PetInfo, matchesSearch } from '@open-pets/protocol';
import { computed, ref, shallowRef } from 'vue';
import ConfirmDialog from '../../controls/ConfirmDialog.vue';
import EmptyState from '../../controls/EmptyState.vue';
import { toast } from '../../controls/toasts.ts';
import { call } from '../../host/api.ts';
import { useHost } from '../../host/store.ts';
import { type PageKey, t, translateDescription } from '../../language/translate.ts';
import type { AnimationName } from '../../sprite/animations.ts';
import InstalledPet from './InstalledPet.vue';
import TileGrid from './TileGrid.vue';

const PREVIEWS = {
  idle: 'pets.pose.resting',
  review: 'pets.pose.thinking',
  running: 'pets.pose.working',
  waiting: 'pets.pose.waiting',
  jumping: 'pets.pose.done',
  failed: 'pets.pose.failed',
  waving: 'pets.pose.waving',
} satisfies Partial<Record<AnimationName, PageKey>>;

const { view } = useHost();
const query = ref('');
const animation = ref<AnimationName>('idle');
const removing = shallowRef<PetInfo>();

/** Not the setting, which may name a pet that has since broken or gone. */
const defaultPetId = computed(() => view.stage[0]?.petId);
const matches = computed(() =>
  view.pets.filter((pet) =>
    matchesSearch({ ...pet, description: translateDescription(pet.description) }, query.value),
  ),
);

async function remove({ id }: PetInfo): Promise<void> {
  const { keptAt } = await call('pets.remove', { petId: id });
  if (keptAt) toast(t('pets.kept', { folder: keptAt }));
}
</script>

<template>
  <div class="stack">
    <div class="row tools">
      <input
        v-model="query"
        type="search"
        :aria-label="t('pets.search')"
        :placeholder="t('pets.search')"
      />
      <label class="row muted">
        {{ t('pets.pose.show') }}
        <select v-model="animation">
          <option v-for="(label, name) in PREVIEWS" :key="name" :value="name">
            {{ t(label) }}
          </option>
        </select>
      </label>
    </div>
    <TileGrid v-if="matches.length > 0" :aria-label="t('pets.list')">
      <InstalledPet
        v-for="pet in matches"
        :key="pet.id"
        :pet
        :animation
        :is-default="pet.id === defaultPetId"
        @remove="removing = $event"
      />
    </TileGrid>
    <EmptyState v-else :icon="Search" :title="t('pets.noMatch.title')">{{
      t('pets.noMatch.body')
    }}</EmptyState>

    <ConfirmDialog
      v-if="removing"
      :title="t('pets.remove.title', { name: removing.displayName })"
      :description="t('pets.remove.effect')"
      :confirm="t('common.remove')"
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
