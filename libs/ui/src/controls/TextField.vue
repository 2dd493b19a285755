<!-- A name, a command or the like, which must be filled in. -->
<script setup lang="ts">
import UiField from './UiField.vue';

defineProps<{ label: string; placeholder?: string; size?: number }>();
const text = defineModel<string>({ required: true });
</script>

<template>
  <UiField v-slot="{ control }" :label>
    <input
      v-bind="control"
      v-model.trim="text"
      required
      :placeholder
      :size
      spellcheck="false"
      autocomplete="off"
    />
  </UiField>
</template>
