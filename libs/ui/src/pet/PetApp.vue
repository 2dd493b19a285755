<script setup lang="ts">
import ToastRegion from '../controls/ToastRegion.vue';
import HostGate from '../host/HostGate.vue';
import PluginLayer from '../plugins/PluginLayer.vue';
</script>

<template>
  <HostGate
    ><main class="stack"><PluginLayer /></main
  ></HostGate>
  <ToastRegion />
</template>
