<script setup lang="ts">
import ToastRegion from '../controls/ToastRegion.vue';
import HostGate from '../host/HostGate.vue';
import { useHost } from '../host/store.ts';
import SessionList from '../sessions/SessionList.vue';
import PetStage from './PetStage.vue';

const { view } = useHost();
</script>

<template>
  <HostGate>
    <main class="stack popped-out">
      <PetStage />
      <SessionList v-if="view.sessions.length > 0" :sessions="view.sessions" />
      <p v-else class="muted small">No agents are running.</p>
    </main>
  </HostGate>
  <ToastRegion />
</template>

<style scoped>
.popped-out {
  gap: 6px;
  padding: 8px;
}
p {
  text-align: center;
}
</style>
