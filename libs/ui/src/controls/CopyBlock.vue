<script setup lang="ts">
import { Check, Copy } from '@lucide/vue';
import { ref } from 'vue';
import { attempt } from '../host/use-action.ts';
import { t } from '../language/translate.ts';
import UiButton from './UiButton.vue';

const { text } = defineProps<{ label: string; text: string }>();
const copied = ref(false);

async function copy(): Promise<void> {
  await navigator.clipboard.writeText(text);
  copied.value = true;
}
</script>

<template>
  <figure class="copy-block">
    <figcaption>
      <span>{{ label }}</span>
      <UiButton
        variant="ghost"
        small
        :icon="copied ? Check : Copy"
        @click="attempt(copy())"
        @blur="copied = false"
      >
        {{ copied ? t('common.copied') : t('common.copy')
        }}<span class="visually-hidden">: {{ label }}</span>
      </UiButton>
    </figcaption>
    <pre>{{ text }}</pre>
  </figure>
</template>

<style scoped>
.copy-block {
  position: relative;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: var(--radius);
}
figcaption {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
  padding: 4px 4px 4px 12px;
  background: var(--surface-sunken);
  font-size: 13px;
  font-weight: 550;
}
pre {
  padding: 10px 12px;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
</style>
