<!-- With `flush`, the children are full-width rows with a rule between them. -->
<script setup lang="ts">
defineProps<{ flush?: boolean }>();
</script>

<template>
  <div class="framed card" :class="{ flush }"><slot /></div>
</template>

<style scoped>
.card {
  min-width: 0;
  padding: 16px;
  box-shadow: var(--shadow);
}
.flush {
  overflow: hidden;
  padding: 0;
}
.flush > :deep(* + *) {
  border-top: 1px solid var(--border);
}
</style>
