<script setup lang="ts">
import { useBrowserAlerts } from '../alerts/use-alerts.ts';
import { useTabBadge } from '../alerts/use-tab-badge.ts';
import ToastRegion from '../controls/ToastRegion.vue';
import HostGate from '../host/HostGate.vue';
import { desktop } from '../host/desktop.ts';
import { useWatchdog } from '../host/use-watchdog.ts';
import CenterShell from './CenterShell.vue';

if (!desktop) useBrowserAlerts();
useTabBadge();
useWatchdog();
</script>

<template>
  <HostGate><CenterShell /></HostGate>
  <ToastRegion />
</template>
