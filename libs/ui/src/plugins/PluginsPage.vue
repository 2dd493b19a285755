<script setup lang="ts">
import PageHeader from '../controls/PageHeader.vue';
</script>

<template>
  <PageHeader title="Plugins" summary="Companions that give your pet more to do." />
</template>
