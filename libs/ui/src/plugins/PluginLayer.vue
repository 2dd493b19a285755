<template>
  <div class="plugin-layer" />
</template>
