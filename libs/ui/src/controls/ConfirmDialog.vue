<!-- Asks before something that cannot be undone, and closes once `work` has succeeded. -->
<script setup lang="ts">
import { useAction } from '../host/use-action.ts';
import { t } from '../language/translate.ts';
import ActionError from './ActionError.vue';
import UiButton from './UiButton.vue';
import UiDialog from './UiDialog.vue';

const { work } = defineProps<{
  title: string;
  description: string;
  confirm: string;
  work: () => Promise<unknown>;
}>();
const emit = defineEmits<{ close: [] }>();

const action = useAction(async () => {
  await work();
  emit('close');
});
</script>

<template>
  <UiDialog :title :description @close="emit('close')">
    <ActionError :action />
    <template #actions>
      <UiButton @click="emit('close')">{{ t('common.cancel') }}</UiButton>
      <UiButton variant="danger" :pending="action.pending" @click="action.run()">{{
        confirm
      }}</UiButton>
    </template>
  </UiDialog>
</template>
