<script setup lang="ts">
defineProps<{ title: string }>();
</script>

<template>
  <section class="stack section" :aria-label="title">
    <h2>{{ title }}</h2>
    <slot />
  </section>
</template>

<style scoped>
.section {
  gap: 10px;
}
</style>
