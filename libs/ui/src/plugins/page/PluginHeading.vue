<!-- The first line of a plugin's card. The slot goes at its end. -->
<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon?: Component; name: string; detail: string; lit?: boolean }>();
</script>

<template>
  <div class="heading">
    <span class="tile" :data-tone="lit ? 'accent' : 'neutral'"
      ><component :is="icon" :size="20"
    /></span>
    <div class="name">
      <h3>{{ name }}</h3>
      <p class="muted small">{{ detail }}</p>
    </div>
    <div class="row end"><slot /></div>
  </div>
</template>

<style scoped>
.heading {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 12px;
  overflow-wrap: anywhere;
}
.tile {
  display: grid;
  flex: none;
  width: 40px;
  height: 40px;
  border-radius: 11px;
  background: var(--tone-soft);
  color: var(--tone);
  place-items: center;
}
.name {
  flex: 1 1 150px;
  min-width: 0;
}
h3 {
  font-size: 15px;
}
.end {
  gap: 10px;
  margin-left: auto;
}
</style>
