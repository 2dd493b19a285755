<template>
  <span class="brand"><img src="/icon.svg" alt="" width="26" height="26" />OpenPets</span>
</template>

<style scoped>
.brand {
  display: flex;
  align-items: center;
  gap: 9px;
  font-size: 16px;
  font-weight: 650;
  letter-spacing: -0.015em;
}
</style>
