<!-- Rows for a flush card: the stroll, and the global shortcut. -->
<script setup lang="ts">
import { Keyboard, X } from '@lucide/vue';
import { SHORTCUT_PROBLEM_ID } from '@open-pets/protocol';
import { computed, ref } from 'vue';
import SettingRow from '../../controls/SettingRow.vue';
import UiButton from '../../controls/UiButton.vue';
import UiNotice from '../../controls/UiNotice.vue';
import { useHost } from '../../host/store.ts';
import { updateSettings } from '../../host/update-settings.ts';
import { t } from '../../language/translate.ts';
import SettingSwitch from './SettingSwitch.vue';
import { acceleratorOf } from './shortcut-keys.ts';

const { view } = useHost();
const recording = ref(false);
const refused = computed(() => view.problems.some(({ id }) => id === SHORTCUT_PROBLEM_ID));
const buttonText = computed(() =>
  recording.value
    ? t('pet.shortcut.press')
    : view.settings.focusShortcut || t('pet.shortcut.choose'),
);

function startRecording({ currentTarget }: MouseEvent): void {
  recording.value = true;
  // Safari gives no focus to a button that is clicked.
  (currentTarget as HTMLElement).focus();
}

function record(event: KeyboardEvent): void {
  if (!recording.value || event.key === 'Tab') return;
  event.preventDefault();
  const focusShortcut = acceleratorOf(event);
  if (focusShortcut) void updateSettings({ focusShortcut });
  if (focusShortcut || event.key === 'Escape') recording.value = false;
}
</script>

<template>
  <SettingSwitch name="petStrollEnabled" />
  <SettingRow
    v-slot="{ control }"
    :label="t('pet.shortcut.label')"
    :hint="recording ? t('pet.shortcut.rule') : t('pet.shortcut.hint')"
  >
    <div class="row">
      <UiButton
        v-bind="control"
        :label="t('pet.shortcut.button', { keys: buttonText })"
        :variant="recording ? 'primary' : 'secondary'"
        :icon="Keyboard"
        data-shortcut
        @click="startRecording"
        @keydown="record"
        @blur="recording = false"
      >
        {{ buttonText }}
      </UiButton>
      <UiButton
        v-if="view.settings.focusShortcut"
        variant="ghost"
        :icon="X"
        :label="t('pet.shortcut.off')"
        @click="updateSettings({ focusShortcut: '' })"
      />
    </div>
    <UiNotice v-if="refused" class="refusal" tone="danger">{{
      t('pet.shortcut.refused')
    }}</UiNotice>
  </SettingRow>
</template>

<style scoped>
.refusal {
  flex-basis: 100%;
}
</style>
