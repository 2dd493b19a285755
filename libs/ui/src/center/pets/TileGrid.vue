<template>
  <ul class="tiles">
    <slot />
  </ul>
</template>

<style scoped>
.tiles {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(158px, 22%), 1fr));
  gap: 12px;
}
/* Keyboard focus is not scrolled to beneath the catalog's bar. */
.tiles :deep(button) {
  scroll-margin-top: 110px;
}
</style>
