<script setup lang="ts">
import { Plug, SquareTerminal } from '@lucide/vue';
import EmptyState from '../controls/EmptyState.vue';
import UiButton from '../controls/UiButton.vue';
import UiCard from '../controls/UiCard.vue';

defineEmits<{ connect: [] }>();
</script>

<template>
  <UiCard flush>
    <EmptyState :icon="SquareTerminal" title="No agents are running">
      Start a connected agent, and its session appears here.
      <template #actions>
        <UiButton :icon="Plug" @click="$emit('connect')">Connect an agent</UiButton>
      </template>
    </EmptyState>
  </UiCard>
</template>
