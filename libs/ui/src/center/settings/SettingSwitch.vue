<!-- The row of a setting that is on or off. The slot goes before the switch. -->
<script setup lang="ts">
import type { Settings } from '@open-pets/protocol';
import SettingRow from '../../controls/SettingRow.vue';
import UiSwitch from '../../controls/UiSwitch.vue';
import { useHost } from '../../host/store.ts';
import { updateSettings } from '../../host/update-settings.ts';
import { type PageKey, t } from '../../language/translate.ts';

const WORDS = {
  speechEnabled: ['settings.speech.label', 'settings.speech.hint'],
  hideWhenIdle: ['settings.hideIdle.label', 'settings.hideIdle.hint'],
  hideProjectNames: ['settings.hideNames.label', 'settings.hideNames.hint'],
  petPoolEnabled: ['settings.pool.label', 'settings.pool.hint'],
  notificationsEnabled: ['settings.notifications.label', 'settings.notifications.hint'],
  soundEnabled: ['settings.sound.label', 'settings.sound.hint'],
  doNotDisturb: ['settings.quiet.label', 'settings.quiet.hint'],
  petConfinementEnabled: ['settings.confine.label', 'settings.confine.hint'],
  startAtLogin: ['settings.login.label', 'settings.login.hint'],
  petStrollEnabled: ['pet.stroll.label', 'pet.stroll.hint'],
} satisfies Partial<Record<keyof Settings, [label: PageKey, hint: PageKey]>>;

defineProps<{ name: keyof typeof WORDS }>();
const { view } = useHost();
</script>

<template>
  <SettingRow v-slot="{ control }" :label="t(WORDS[name][0])" :hint="t(WORDS[name][1])">
    <slot />
    <UiSwitch
      v-bind="control"
      :model-value="view.settings[name]"
      @update:model-value="updateSettings({ [name]: $event })"
    />
  </SettingRow>
</template>
