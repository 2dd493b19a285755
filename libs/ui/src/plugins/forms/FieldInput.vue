<!-- The control of one field that holds a single value. An empty number is `null`. -->
<script setup lang="ts">
import type { PluginField } from '@open-pets/protocol';
import { computed } from 'vue';
import { t } from '../../language/translate.ts';

const { field } = defineProps<{ field: PluginField }>();
const value = defineModel<unknown>();

const text = computed({
  get: () => (value.value ?? '') as string | number,
  set: (typed) => (value.value = typed === '' && field.type === 'number' ? null : typed),
});
/** An empty value falls back to the default, so "none" is offered only without one, or for a sound. */
const offersNone = computed(
  () => !field.required && (field.type === 'sound' || field.default === undefined),
);
/** A browser counts steps from `min`, and would refuse a default that lies between two. */
const step = computed(() => {
  const distance = Number(field.default ?? 0) - (field.min ?? 0);
  return field.step && distance % field.step === 0 ? field.step : 'any';
});
const shared = computed(() => ({
  name: field.id,
  required: field.required,
  maxlength: field.maxLength,
  placeholder: field.hasHiddenValue ? t('plugins.form.hidden') : field.placeholder,
}));
</script>

<template>
  <textarea v-if="field.type === 'textarea'" v-model="text" v-bind="shared" rows="3" dir="auto" />
  <select v-else-if="field.options" v-model="text" v-bind="shared">
    <option v-if="offersNone || text === ''" value="">{{ t('plugins.form.none') }}</option>
    <option v-for="option in field.options" :key="option.value" :value="option.value">
      {{ option.label }}
    </option>
  </select>
  <input
    v-else-if="field.type === 'secret'"
    v-model="text"
    v-bind="shared"
    type="password"
    autocomplete="off"
  />
  <input
    v-else-if="field.type === 'number'"
    v-model.number="text"
    v-bind="shared"
    type="number"
    :min="field.min"
    :max="field.max"
    :step
  />
  <input v-else v-model="text" v-bind="shared" :type="field.type" autocomplete="off" dir="auto" />
</template>

<style scoped>
textarea {
  resize: vertical;
}
</style>
