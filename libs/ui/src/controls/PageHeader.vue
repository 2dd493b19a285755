<script setup lang="ts">
defineProps<{ title: string; summary: string }>();
</script>

<template>
  <header class="page-header">
    <div class="words">
      <h1>{{ title }}</h1>
      <p class="muted">{{ summary }}</p>
    </div>
    <div v-if="$slots.default" class="row"><slot /></div>
  </header>
</template>

<style scoped>
.page-header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 12px 20px;
}
.words {
  flex: 1 1 280px;
}
p {
  margin-top: 2px;
}
</style>
