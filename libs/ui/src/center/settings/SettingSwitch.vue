<script setup lang="ts">
import type { Settings } from '@open-pets/protocol';
import SettingRow from '../../controls/SettingRow.vue';
import UiSwitch from '../../controls/UiSwitch.vue';
import { useHost } from '../../host/store.ts';
import { updateSettings } from '../../host/update-settings.ts';

type Flag = {
  [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];

defineProps<{ name: Flag; label: string; hint: string }>();
const { view } = useHost();
</script>

<template>
  <SettingRow v-slot="{ control }" :label :hint>
    <slot />
    <UiSwitch
      v-bind="control"
      :model-value="view.settings[name]"
      @update:model-value="updateSettings({ [name]: $event })"
    />
  </SettingRow>
</template>
