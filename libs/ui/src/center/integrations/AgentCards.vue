<script setup lang="ts">
import type { IntegrationCard } from '@open-pets/protocol';
import AgentCard from './AgentCard.vue';
import { keyOf } from './store.ts';
import type { SetupAction } from './wording.ts';

defineProps<{ cards: IntegrationCard[] }>();
/** With no action, the card's details are wanted. */
defineEmits<{ open: [card: IntegrationCard, action?: SetupAction] }>();
</script>

<template>
  <div class="cards">
    <AgentCard
      v-for="card in cards"
      :key="keyOf(card)"
      :card
      @plan="$emit('open', card, $event)"
      @details="$emit('open', card)"
    />
  </div>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 280px), 1fr));
  gap: 12px;
}
</style>
