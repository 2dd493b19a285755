<script setup lang="ts">
import ToastRegion from '../controls/ToastRegion.vue';
import HostGate from '../host/HostGate.vue';
import PluginsPage from '../plugins/PluginsPage.vue';
</script>

<template>
  <HostGate
    ><main class="stack"><PluginsPage /></main
  ></HostGate>
  <ToastRegion />
</template>
