<!-- A plugin's settings or a command's form. It closes once `submit` has succeeded. -->
<script setup lang="ts">
import type { PluginField, PluginValues } from '@open-pets/protocol';
import { shallowRef } from 'vue';
import ConfirmDialog from '../../controls/ConfirmDialog.vue';
import FormFields from './FormFields.vue';
import { initialValues } from './values.ts';

const { fields, saved } = defineProps<{
  title: string;
  description: string;
  fields: PluginField[];
  saved?: PluginValues;
  submitLabel: string;
  submit: (values: PluginValues) => Promise<unknown>;
}>();
defineEmits<{ close: [] }>();

const values = shallowRef(initialValues(fields, saved));
</script>

<template>
  <ConfirmDialog
    :title
    :description
    :confirm="submitLabel"
    variant="primary"
    :work="() => submit(values)"
    @close="$emit('close')"
  >
    <FormFields v-model="values" :fields />
  </ConfirmDialog>
</template>
