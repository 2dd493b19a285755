<script setup lang="ts">
import { Plug, SquareTerminal } from '@lucide/vue';
import EmptyState from '../controls/EmptyState.vue';
import UiButton from '../controls/UiButton.vue';
import UiCard from '../controls/UiCard.vue';
import { t } from '../language/translate.ts';

defineEmits<{ connect: [] }>();
</script>

<template>
  <UiCard flush>
    <EmptyState :icon="SquareTerminal" :title="t('sessions.none.title')">
      {{ t('sessions.none.body') }}
      <template #actions>
        <UiButton :icon="Plug" @click="$emit('connect')">{{ t('sessions.none.connect') }}</UiButton>
      </template>
    </EmptyState>
  </UiCard>
</template>
