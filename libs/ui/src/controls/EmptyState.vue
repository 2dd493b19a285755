<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component; title: string }>();
</script>

<template>
  <div class="empty">
    <span class="icon"><component :is="icon" :size="22" /></span>
    <h2>{{ title }}</h2>
    <p class="muted"><slot /></p>
    <div v-if="$slots.actions" class="row actions"><slot name="actions" /></div>
  </div>
</template>

<style scoped>
.empty {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 4px;
  padding: 36px 24px;
  text-align: center;
}
.icon {
  display: grid;
  width: 46px;
  height: 46px;
  margin-bottom: 8px;
  border-radius: 50%;
  background: var(--accent-soft);
  color: var(--accent);
  place-items: center;
}
p {
  max-width: 400px;
  line-height: 1.65;
  overflow-wrap: anywhere;
}
.actions {
  justify-content: center;
  margin-top: 12px;
}
</style>
