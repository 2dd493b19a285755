<script setup lang="ts">
import { LoaderCircle } from '@lucide/vue';
import type { Component } from 'vue';

const { variant = 'secondary', type = 'button' } = defineProps<{
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
  type?: 'button' | 'submit';
  icon?: Component;
  /** The accessible name, where the text is absent or says too little. */
  label?: string;
  small?: boolean;
  pending?: boolean;
}>();
</script>

<template>
  <button
    :type
    class="button"
    :class="[variant, { compact: small, square: !$slots.default }]"
    :aria-label="label"
    :title="$slots.default ? undefined : label"
    :aria-busy="pending || undefined"
  >
    <LoaderCircle v-if="pending" class="spinner" :size="16" />
    <component :is="icon" v-else-if="icon" :size="16" />
    <slot />
  </button>
</template>

<style scoped>
.button {
  --height: 34px;
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 6px;
  height: var(--height);
  padding: 0 13px;
  border: 1px solid transparent;
  border-radius: var(--radius);
  font-weight: 550;
  white-space: nowrap;
}
.compact {
  --height: 28px;
  padding: 0 10px;
  font-size: 13px;
}
.square {
  width: var(--height);
  padding: 0;
}
.primary {
  background: var(--accent);
  color: var(--on-accent);
}
.primary:enabled:hover {
  background: color-mix(in srgb, var(--accent) 86%, var(--text));
}
.secondary,
.danger {
  border-color: var(--border-strong);
  background: var(--surface);
  color: var(--text);
}
.danger {
  color: var(--danger);
}
.ghost {
  color: var(--text-muted);
}
.secondary:enabled:hover,
.ghost:enabled:hover {
  background: color-mix(in srgb, var(--text) 7%, transparent);
  color: var(--text);
}
.danger:enabled:hover {
  background: var(--danger-soft);
}
.button:is(:disabled, [aria-disabled='true']) {
  opacity: 0.45;
  cursor: not-allowed;
}
.spinner {
  animation: spin 0.9s linear infinite;
}
@keyframes spin {
  to {
    rotate: 1turn;
  }
}
</style>
