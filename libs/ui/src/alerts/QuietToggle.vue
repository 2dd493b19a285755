<script setup lang="ts">
import { Bell, BellOff } from '@lucide/vue';
import UiButton from '../controls/UiButton.vue';
import { updateSettings } from '../host/update-settings.ts';
import { useHost } from '../host/store.ts';

const { view } = useHost();
</script>

<template>
  <UiButton
    :variant="view.settings.doNotDisturb ? 'primary' : 'ghost'"
    :icon="view.settings.doNotDisturb ? BellOff : Bell"
    label="Do not disturb"
    :aria-pressed="view.settings.doNotDisturb"
    @click="updateSettings({ doNotDisturb: !view.settings.doNotDisturb })"
  />
</template>
