<script setup lang="ts">
import { ArrowDown, ArrowUp, X } from '@lucide/vue';
import type { PetInfo } from '@open-pets/protocol';
import { computed, ref } from 'vue';
import UiButton from '../../controls/UiButton.vue';
import { keepFocus } from '../../controls/keep-focus.ts';
import { useHost } from '../../host/store.ts';
import { updateSettings } from '../../host/update-settings.ts';
import { t } from '../../language/translate.ts';
import PetSprite from '../../sprite/PetSprite.vue';

/** With no order set, every pet is a slot, and there may be hundreds. */
const FIRST_SHOWN = 12;

const host = useHost();
const showAll = ref(false);
/** Choosing a pet does not add it yet, because each arrow key in a `select` counts as a choice. */
const toAdd = ref('');
const eligible = computed(() => host.view.pets.filter((pet) => !pet.builtIn && !pet.broken));
const customised = computed(() => host.view.settings.petPool.length > 0);
const slots = computed(() =>
  customised.value
    ? host.view.settings.petPool.flatMap((id) => host.petsById.get(id) ?? [])
    : eligible.value,
);
const spare = computed(() => eligible.value.filter((pet) => !slots.value.includes(pet)));

function save(pets: PetInfo[]): Promise<void> {
  return updateSettings({ petPool: pets.map(({ id }) => id) });
}

function move(pet: PetInfo, step: -1 | 1): void {
  const from = slots.value.indexOf(pet);
  if (!slots.value[from + step]) return;
  void save(slots.value.toSpliced(from, 1).toSpliced(from + step, 0, pet));
}

function add(): void {
  void save([...slots.value, ...spare.value.filter(({ id }) => id === toAdd.value)]);
  toAdd.value = '';
}
</script>

<template>
  <div class="stack pool">
    <p class="muted small">
      {{ t('settings.pool.rule') }}
    </p>
    <ol :aria-label="t('settings.pool.order')">
      <li
        v-for="(pet, index) in showAll ? slots : slots.slice(0, FIRST_SHOWN)"
        :key="pet.id"
        :data-row="pet.id"
        :data-slot="pet.id"
        @focusin="keepFocus"
      >
        <span class="number muted">{{ index + 1 }}</span>
        <PetSprite :pet-id="pet.id" :scale="0.1875" still />
        <span class="name truncate">
          {{ pet.displayName }}
          <span v-if="pet.broken" class="muted">{{ t('settings.pool.broken') }}</span>
        </span>
        <UiButton
          variant="ghost"
          small
          :icon="ArrowUp"
          :label="t('settings.pool.up', { name: pet.displayName })"
          :aria-disabled="index === 0"
          @click="move(pet, -1)"
        />
        <UiButton
          variant="ghost"
          small
          :icon="ArrowDown"
          :label="t('settings.pool.down', { name: pet.displayName })"
          :aria-disabled="index === slots.length - 1"
          @click="move(pet, 1)"
        />
        <UiButton
          variant="ghost"
          small
          :icon="X"
          :label="t('settings.pool.takeOut', { name: pet.displayName })"
          :disabled="slots.length === 1"
          @click="save(slots.toSpliced(index, 1))"
        />
      </li>
    </ol>
    <div v-if="customised || slots.length > FIRST_SHOWN" class="row">
      <UiButton v-if="!showAll && slots.length > FIRST_SHOWN" @click="showAll = true">{{
        t('settings.pool.showAll', { count: slots.length })
      }}</UiButton>
      <template v-if="spare.length > 0">
        <select v-model="toAdd" :aria-label="t('settings.pool.toAdd')">
          <option value="">{{ t('settings.pool.choose') }}</option>
          <option v-for="pet in spare" :key="pet.id" :value="pet.id">{{ pet.displayName }}</option>
        </select>
        <UiButton :aria-disabled="!toAdd" @click="add">{{ t('settings.pool.add') }}</UiButton>
      </template>
      <UiButton v-if="customised" variant="ghost" @click="save([])">{{
        t('settings.pool.reset')
      }}</UiButton>
    </div>
  </div>
</template>

<style scoped>
.pool {
  gap: 8px;
  padding: 12px 16px;
}
li {
  display: flex;
  align-items: center;
  gap: 4px;
  padding: 2px 0;
}
.number {
  min-width: 18px;
  font-size: 13px;
  font-variant-numeric: tabular-nums;
}
.name {
  flex: 1;
  margin-left: 6px;
  font-weight: 550;
}
</style>
