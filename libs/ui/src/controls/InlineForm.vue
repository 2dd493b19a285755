<!-- One text field and its button. A failure of `work` shows below, and the text is kept. -->
<script setup lang="ts">
import { ref, watch } from 'vue';
import { useAction } from '../host/use-action.ts';
import ActionError from './ActionError.vue';
import UiButton from './UiButton.vue';
import UiField from './UiField.vue';

const { value = '', work } = defineProps<{
  label: string;
  hint?: string;
  placeholder?: string;
  maxlength?: number;
  value?: string;
  submit: string;
  work: (text: string) => Promise<unknown>;
}>();

const text = ref(value);
watch(
  () => value,
  () => (text.value = value),
);
const action = useAction(() => work(text.value.trim()));
</script>

<template>
  <form class="stack" @submit.prevent="action.run()">
    <UiField v-slot="{ control }" :label :hint>
      <div class="line">
        <input
          v-bind="control"
          v-model="text"
          :placeholder
          :maxlength
          spellcheck="false"
          autocomplete="off"
        />
        <UiButton type="submit" :disabled="text.trim() === value" :pending="action.pending">{{
          submit
        }}</UiButton>
      </div>
    </UiField>
    <ActionError :action />
  </form>
</template>

<style scoped>
.line {
  display: flex;
  gap: 8px;
}
input {
  flex: 1;
}
</style>
