<!-- Name it with `aria-label`, or with the `id` that a SettingRow hands out. -->
<script setup lang="ts">
import { SwitchRoot, SwitchThumb } from 'reka-ui';

defineProps<{ modelValue: boolean }>();
defineEmits<{ 'update:modelValue': [on: boolean] }>();
</script>

<template>
  <SwitchRoot class="switch" :model-value @update:model-value="$emit('update:modelValue', $event)">
    <SwitchThumb class="switch-thumb" />
  </SwitchRoot>
</template>

<style>
.switch {
  flex: none;
  width: 40px;
  height: 24px;
  padding: 2px;
  border: 1px solid transparent;
  border-radius: 12px;
  background: var(--border-strong);
}
.switch[data-state='checked'] {
  background: var(--accent);
}
.switch:disabled {
  opacity: 0.45;
  cursor: not-allowed;
}
.switch-thumb {
  display: block;
  width: 18px;
  height: 18px;
  border-radius: 50%;
  outline: 1px solid transparent;
  background: #fff;
  box-shadow: 0 1px 2px rgb(0 0 0 / 25%);
  transition: translate 0.12s;
}
.switch-thumb[data-state='checked'] {
  background: var(--on-accent);
  translate: 16px;
}
</style>
