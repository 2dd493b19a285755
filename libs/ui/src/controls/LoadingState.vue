<script setup lang="ts">
defineProps<{ label: string }>();
</script>

<template>
  <p class="loading muted" role="status">{{ label }}</p>
</template>

<style scoped>
/* It waits a moment before it shows, so that a quick answer does not flicker. */
.loading {
  padding: 40px 16px;
  text-align: center;
  animation: appear 0.2s 0.25s backwards;
}
@keyframes appear {
  from {
    visibility: hidden;
  }
}
</style>
