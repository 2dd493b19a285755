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
</style>
