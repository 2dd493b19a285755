<script setup lang="ts">
import UiNotice from '../controls/UiNotice.vue';
import { useHost } from './store.ts';

const { view } = useHost();
</script>

<template>
  <UiNotice
    v-for="problem in view.problems"
    :key="problem.id"
    tone="warning"
    :data-problem="problem.id"
  >
    {{ problem.message }}
  </UiNotice>
</template>
