<script setup lang="ts">
import type { Language, Settings } from '@open-pets/protocol';
import { computed } from 'vue';
import SettingRow from '../../controls/SettingRow.vue';
import { useHost } from '../../host/store.ts';
import { updateSettings } from '../../host/update-settings.ts';
import { t } from '../../language/translate.ts';

/** Each in its own words, so that it can be found from any other. */
const NAMES: Record<Language, string> = {
  en: 'English',
  'zh-Hans': '简体中文',
  ja: '日本語',
  es: 'Español',
};

const { view } = useHost();
const chosen = computed<Settings['language']>({
  get: () => view.settings.language,
  set: (language) => void updateSettings({ language }),
});
</script>

<template>
  <SettingRow
    v-slot="{ control }"
    :label="t('settings.language.label')"
    :hint="t('settings.language.hint')"
  >
    <select v-bind="control" v-model="chosen">
      <option value="system">{{ t('settings.language.system') }}</option>
      <option v-for="(name, id) in NAMES" :key="id" :value="id" :lang="id">{{ name }}</option>
    </select>
  </SettingRow>
</template>
