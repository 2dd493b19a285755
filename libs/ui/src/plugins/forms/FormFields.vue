<!-- The controls of a plugin's fields. A list holds these again for each of its items. -->
<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue';
import type { PluginField, PluginValues } from '@open-pets/protocol';
import SettingRow from '../../controls/SettingRow.vue';
import UiButton from '../../controls/UiButton.vue';
import UiField from '../../controls/UiField.vue';
import UiSwitch from '../../controls/UiSwitch.vue';
import { t } from '../../language/translate.ts';
import FieldInput from './FieldInput.vue';
import { initialValues } from './values.ts';

defineProps<{ fields: PluginField[] }>();
const values = defineModel<PluginValues>({ required: true });

const labelOf = (field: PluginField): string => field.label ?? field.id;
const listOf = <Item = PluginValues,>({ id }: PluginField): Item[] =>
  (values.value[id] ?? []) as Item[];

function set({ id }: PluginField, value: unknown): void {
  values.value = { ...values.value, [id]: value };
}

function toggle(field: PluginField, option: string): void {
  const chosen = listOf<string>(field);
  set(
    field,
    chosen.includes(option) ? chosen.filter((other) => other !== option) : [...chosen, option],
  );
}
</script>

<template>
  <template v-for="field in fields" :key="field.id">
    <SettingRow
      v-if="field.type === 'boolean'"
      v-slot="{ control }"
      class="switch-row"
      :label="labelOf(field)"
      :hint="field.description"
    >
      <UiSwitch
        v-bind="control"
        :model-value="values[field.id] === true"
        @update:model-value="set(field, $event)"
      />
    </SettingRow>

    <fieldset v-else-if="field.type === 'multiSelect' || field.type === 'list'" class="stack">
      <legend>{{ labelOf(field) }}</legend>
      <div v-if="field.type === 'multiSelect'" class="row choices">
        <label v-for="option in field.options" :key="option.value" class="row">
          <input
            type="checkbox"
            :checked="listOf<string>(field).includes(option.value)"
            @change="toggle(field, option.value)"
          />
          {{ option.label }}
        </label>
      </div>
      <template v-else>
        <div v-for="(item, index) in listOf(field)" :key="index" class="item">
          <div class="stack">
            <FormFields
              :fields="field.itemFields ?? []"
              :model-value="item"
              @update:model-value="set(field, listOf(field).with(index, $event))"
            />
          </div>
          <UiButton
            variant="ghost"
            small
            :icon="Trash2"
            :label="t('plugins.form.removeItem', { number: index + 1, list: labelOf(field) })"
            @click="set(field, listOf(field).toSpliced(index, 1))"
          />
        </div>
        <UiButton
          class="add"
          small
          :icon="Plus"
          :label="t('plugins.form.addTo', { list: labelOf(field) })"
          :disabled="listOf(field).length >= (field.maxItems ?? Infinity)"
          @click="set(field, [...listOf(field), initialValues(field.itemFields ?? [])])"
        >
          {{ t('plugins.form.add') }}
        </UiButton>
      </template>
      <p v-if="field.description" class="muted small">{{ field.description }}</p>
    </fieldset>

    <UiField v-else v-slot="{ control }" :label="labelOf(field)" :hint="field.description">
      <FieldInput
        v-bind="control"
        :field
        :model-value="values[field.id]"
        @update:model-value="set(field, $event)"
      />
    </UiField>
  </template>
</template>

<style scoped>
.setting.switch-row {
  flex-wrap: nowrap;
  padding: 0;
  font-size: 13px;
}
fieldset {
  gap: 6px;
  margin: 0;
  padding: 0;
  border: 0;
}
legend {
  margin-bottom: 4px;
  padding: 0;
  font-size: 13px;
  font-weight: 550;
}
.choices {
  gap: 4px 16px;
}
.choices label {
  gap: 4px;
}
.item {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 6px;
  padding: 10px 6px 12px 12px;
  border-radius: var(--radius);
  background: var(--surface-sunken);
}
.add {
  align-self: start;
}
</style>
