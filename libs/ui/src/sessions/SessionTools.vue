<!-- Rename and mute, below their row. Unlike a menu or a dialog, this fits the smallest window. -->
<script setup lang="ts">
import { Bell, BellOff } from '@lucide/vue';
import { MAX_NAME_LENGTH, type SessionRow } from '@open-pets/protocol';
import { onMounted, useTemplateRef } from 'vue';
import UiButton from '../controls/UiButton.vue';
import { toast } from '../controls/toasts.ts';
import { call } from '../host/api.ts';
import { useHost } from '../host/store.ts';
import { attempt } from '../host/use-action.ts';
import { t } from '../language/translate.ts';
import { useEditing } from './editing.ts';

const { session } = defineProps<{ session: SessionRow; keyless: boolean }>();
const emit = defineEmits<{ close: [] }>();
const { view } = useHost();
const editing = useEditing();
const input = useTemplateRef('input');

onMounted(() => {
  input.value?.focus();
  if (editing.name === session.label) input.value?.select();
});

async function rename(): Promise<void> {
  const name = editing.name.trim();
  if (name !== session.label) {
    await call('sessions.rename', { id: session.id, name });
    if (view.settings.hideProjectNames) toast(t('sessions.nameHidden'), 'neutral');
  }
  emit('close');
}
</script>

<template>
  <form
    class="tools"
    @submit.prevent="attempt(rename())"
    @keydown.esc="$event.isComposing || emit('close')"
  >
    <template v-if="!keyless">
      <input
        ref="input"
        v-model="editing.name"
        :aria-label="t('sessions.name')"
        :placeholder="t('sessions.namePlaceholder')"
        :maxlength="MAX_NAME_LENGTH"
        spellcheck="false"
        autocomplete="off"
      />
      <UiButton type="submit" small>{{ t('sessions.rename') }}</UiButton>
    </template>
    <UiButton
      small
      :icon="session.muted ? Bell : BellOff"
      @click="attempt(call('sessions.mute', { id: session.id, muted: !session.muted }))"
    >
      {{ t(session.muted ? 'sessions.unmute' : 'sessions.mute') }}
    </UiButton>
  </form>
</template>

<style scoped>
.tools {
  display: flex;
  flex: 0 0 100%;
  flex-wrap: wrap;
  justify-content: flex-end;
  gap: 6px;
  padding: 2px 4px 10px 12px;
}
.tools input {
  flex: 1 1 140px;
  min-height: 28px;
  padding: 2px 8px;
}
</style>
