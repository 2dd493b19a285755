<!-- A form inside a card: a bubble's input, or that of a command picked from the pet's menu. -->
<script setup lang="ts">
import type { PluginForm, PluginValues } from '@open-pets/protocol';
import { shallowRef } from 'vue';
import ActionError from '../../controls/ActionError.vue';
import UiButton from '../../controls/UiButton.vue';
import { useAction } from '../../host/use-action.ts';
import { t } from '../../language/translate.ts';
import FormFields from '../forms/FormFields.vue';
import { initialValues } from '../forms/values.ts';

const { form, submit } = defineProps<{
  form: PluginForm;
  submit: (values: PluginValues) => Promise<unknown>;
}>();

const values = shallowRef(initialValues(form.fields));
const action = useAction(() => submit(values.value));
</script>

<template>
  <form class="stack" @submit.prevent="action.run()" @click.stop>
    <FormFields v-model="values" :fields="form.fields" />
    <ActionError :action />
    <UiButton variant="primary" type="submit" small :pending="action.pending">
      <span class="truncate">{{ form.submitLabel ?? t('plugins.form.ok') }}</span>
    </UiButton>
  </form>
</template>

<style scoped>
form {
  gap: 8px;
}
</style>
