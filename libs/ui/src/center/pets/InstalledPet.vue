<script setup lang="ts">
import { Star, Trash2, TriangleAlert } from '@lucide/vue';
import type { PetInfo } from '@open-pets/protocol';
import { ref } from 'vue';
import UiButton from '../../controls/UiButton.vue';
import UiPill from '../../controls/UiPill.vue';
import { updateSettings } from '../../host/update-settings.ts';
import { t, translateDescription } from '../../language/translate.ts';
import PetSprite from '../../sprite/PetSprite.vue';
import type { AnimationName } from '../../sprite/animations.ts';
import PetTile from './PetTile.vue';

defineProps<{ pet: PetInfo; isDefault: boolean; animation: AnimationName }>();
defineEmits<{ remove: [pet: PetInfo] }>();
const greeting = ref(false);
</script>

<template>
  <PetTile
    :id="pet.id"
    :name="pet.displayName"
    :description="pet.problem ?? translateDescription(pet.description)"
    :chosen="isDefault"
    :data-gallery-pet="pet.id"
    @pointerenter="greeting = true"
    @pointerleave="greeting = false"
  >
    <template #picture>
      <TriangleAlert v-if="pet.broken" class="muted" :size="28" />
      <PetSprite
        v-else
        :pet-id="pet.id"
        :scale="0.5625"
        :animation="greeting && animation === 'idle' ? 'waving' : animation"
      />
    </template>
    <UiPill v-if="pet.broken" tone="danger">{{ t('pets.broken') }}</UiPill>
    <UiPill v-else-if="isDefault" tone="accent" :icon="Star">{{ t('pets.default') }}</UiPill>
    <UiButton
      v-else
      small
      :label="t('pets.makeDefaultNamed', { name: pet.displayName })"
      @click="updateSettings({ defaultPetId: pet.id })"
      >{{ t('pets.makeDefault') }}</UiButton
    >
    <UiButton
      v-if="!pet.bundled"
      variant="ghost"
      small
      :icon="Trash2"
      :label="t('pets.remove.named', { name: pet.displayName })"
      @click="$emit('remove', pet)"
    />
  </PetTile>
</template>
