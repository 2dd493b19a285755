<!--
  Why an action failed, where the user is looking: it scrolls into view, and a failure that comes
  after it has left the page becomes a toast. The slot is for buttons.
-->
<script setup lang="ts">
import { type ComponentPublicInstance, effectScope, onUnmounted, useTemplateRef, watch } from 'vue';
import type { Progress } from '../host/use-action.ts';
import UiNotice from './UiNotice.vue';
import { toast } from './toasts.ts';

const { action } = defineProps<{ action: Progress }>();
const notice = useTemplateRef<ComponentPublicInstance>('notice');

watch(
  notice,
  (shown) => (shown?.$el as Element | undefined)?.scrollIntoView({ block: 'nearest' }),
  {
    flush: 'post',
  },
);

onUnmounted(() => {
  if (!action.pending) return;
  const tellIfFailed = (): unknown => action.error && toast(action.error, 'danger');
  effectScope(true).run(() => watch(() => action.pending, tellIfFailed, { once: true }));
});
</script>

<template>
  <UiNotice v-if="action.error" ref="notice" class="action-error" tone="danger">
    {{ action.error }}
    <template v-if="$slots.default" #actions><slot /></template>
  </UiNotice>
</template>

<style scoped>
.action-error {
  scroll-margin: 16px;
}
</style>
