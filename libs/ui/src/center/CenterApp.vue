<script setup lang="ts">
import { useBrowserAlerts } from '../alerts/use-alerts.ts';
import { useTabBadge } from '../alerts/use-tab-badge.ts';
import ToastRegion from '../controls/ToastRegion.vue';
import { ignoreRepeatClicks } from '../controls/double-click.ts';
import HostGate from '../host/HostGate.vue';
import { desktop } from '../host/desktop.ts';
import { useStandby } from '../host/use-standby.ts';
import { t } from '../language/translate.ts';
import { useSurface } from '../surface/surface.ts';
import CenterShell from './CenterShell.vue';

const { visible } = useSurface();
useStandby(() => visible.value);
if (!desktop) useBrowserAlerts();
useTabBadge(() => t('center.title'));
// On the document, because dialogs are drawn outside this component.
document.addEventListener('click', ignoreRepeatClicks, true);
</script>

<template>
  <HostGate><CenterShell /></HostGate>
  <ToastRegion />
</template>
