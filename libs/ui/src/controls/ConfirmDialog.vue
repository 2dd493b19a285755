<!--
  Asks before doing `work`, and closes once that has succeeded. The slot is for what the user should
  read or fill in first. Unless `variant` says otherwise, the button warns that there is no way back.
-->
<script setup lang="ts">
import { useId } from 'vue';
import { useAction } from '../host/use-action.ts';
import { t } from '../language/translate.ts';
import ActionError from './ActionError.vue';
import UiButton from './UiButton.vue';
import UiDialog from './UiDialog.vue';

const { work, variant = 'danger' } = defineProps<{
  title: string;
  description: string;
  confirm: string;
  variant?: 'danger' | 'primary';
  work: () => Promise<unknown>;
}>();
const emit = defineEmits<{ close: [] }>();

const formId = useId();
const action = useAction(async () => {
  await work();
  emit('close');
});
</script>

<template>
  <UiDialog :title :description @close="emit('close')">
    <form :id="formId" class="stack content" @submit.prevent="action.run()"><slot /></form>
    <ActionError :action />
    <template #actions>
      <UiButton @click="emit('close')">{{ t('common.cancel') }}</UiButton>
      <UiButton type="submit" :form="formId" :variant :pending="action.pending">
        {{ confirm }}
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.content {
  gap: 14px;
  overflow-wrap: anywhere;
}
.content:empty {
  display: none;
}
</style>
