<script setup lang="ts">
import { X } from '@lucide/vue';
import { t } from '../language/translate.ts';
import UiButton from './UiButton.vue';
import UiNotice from './UiNotice.vue';
import { ignoreRepeatClicks } from './double-click.ts';
import { currentToast, dismissToast } from './toasts.ts';

function undo(): void {
  currentToast.value?.undo?.();
  dismissToast();
}
</script>

<template>
  <div class="toasts" aria-live="polite" @click.capture="ignoreRepeatClicks">
    <UiNotice v-if="currentToast" class="toast" :tone="currentToast.tone" data-hit data-toast>
      {{ currentToast.message }}
      <template #actions>
        <UiButton v-if="currentToast.undo" small @click="undo">{{ t('common.undo') }}</UiButton>
        <UiButton
          variant="ghost"
          small
          :icon="X"
          :label="t('common.closeMessage')"
          @click="dismissToast"
        />
      </template>
    </UiNotice>
  </div>
</template>

<style scoped>
.toasts {
  position: fixed;
  z-index: 30;
  inset: auto 12px 16px;
  display: flex;
  justify-content: center;
  pointer-events: none;
}
.toasts .toast {
  max-width: 520px;
  flex-wrap: nowrap;
  box-shadow: var(--shadow-raised);
  pointer-events: auto;
}
</style>
