<!--
  A modal dialog that is open for as long as it is rendered: use `v-if` and `@close`. A click beside
  it does not close it, because it may hold typed text or the only view of a token.
-->
<script setup lang="ts">
import { X } from '@lucide/vue';
import {
  DialogContent,
  DialogDescription,
  DialogOverlay,
  DialogPortal,
  DialogRoot,
  DialogTitle,
} from 'reka-ui';
import { t } from '../language/translate.ts';
import UiButton from './UiButton.vue';

defineProps<{ title: string; description: string; wide?: boolean }>();
defineEmits<{ close: [] }>();
</script>

<template>
  <DialogRoot open @update:open="$emit('close')">
    <DialogPortal>
      <DialogOverlay class="dialog-overlay" />
      <DialogContent class="framed dialog" :class="{ wide }" @pointer-down-outside.prevent>
        <div class="dialog-head">
          <DialogTitle class="dialog-title">{{ title }}</DialogTitle>
          <DialogDescription class="muted">{{ description }}</DialogDescription>
        </div>
        <div v-if="$slots.default" class="dialog-body stack"><slot /></div>
        <div v-if="$slots.actions" class="dialog-actions row"><slot name="actions" /></div>
        <UiButton
          class="dialog-close"
          variant="ghost"
          :icon="X"
          :label="t('common.close')"
          @click="$emit('close')"
        />
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<style>
.dialog-overlay {
  position: fixed;
  z-index: 20;
  inset: 0;
  background: rgb(15 12 20 / 50%);
}
.dialog {
  position: fixed;
  z-index: 20;
  top: 7dvh;
  left: 50%;
  display: flex;
  flex-direction: column;
  width: min(480px, 100vw - 24px);
  max-height: 86dvh;
  box-shadow: var(--shadow-raised);
  translate: -50%;
}
.dialog.wide {
  width: min(760px, 100vw - 24px);
}
.dialog-head {
  padding: 18px 56px 14px 20px;
  overflow-wrap: anywhere;
}
.dialog-title {
  margin-bottom: 2px;
  font-size: 17px;
}
.dialog-body {
  overflow-y: auto;
  gap: 14px;
  padding: 4px 20px 20px;
}
.dialog-body:empty,
.dialog-body:has(> form:only-child:empty) {
  display: none;
}
.dialog-body > * {
  flex: none;
}
.dialog-actions {
  justify-content: flex-end;
  padding: 12px 20px;
  border-top: 1px solid var(--border);
}
.dialog-close {
  position: absolute;
  top: 12px;
  right: 12px;
}
</style>
