<!-- A plugin's settings or a command's form. It closes once `submit` has succeeded. -->
<script setup lang="ts">
import type { PluginField, PluginValues } from '@open-pets/protocol';
import { shallowRef, useId } from 'vue';
import ActionError from '../../controls/ActionError.vue';
import UiButton from '../../controls/UiButton.vue';
import UiDialog from '../../controls/UiDialog.vue';
import { useAction } from '../../host/use-action.ts';
import { t } from '../../language/translate.ts';
import FormFields from './FormFields.vue';
import { initialValues } from './values.ts';

const { fields, saved, submit } = defineProps<{
  title: string;
  description: string;
  fields: PluginField[];
  saved?: PluginValues;
  submitLabel: string;
  submit: (values: PluginValues) => Promise<unknown>;
}>();
const emit = defineEmits<{ close: [] }>();

const formId = useId();
const values = shallowRef(initialValues(fields, saved));
const action = useAction(async () => {
  await submit(values.value);
  emit('close');
});
</script>

<template>
  <UiDialog :title :description @close="emit('close')">
    <form :id="formId" class="stack fields" @submit.prevent="action.run()">
      <FormFields v-model="values" :fields />
    </form>
    <ActionError :action />
    <template #actions>
      <UiButton @click="emit('close')">{{ t('common.cancel') }}</UiButton>
      <UiButton variant="primary" type="submit" :form="formId" :pending="action.pending">
        {{ submitLabel }}
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.fields {
  gap: 14px;
  overflow-wrap: anywhere;
}
</style>
