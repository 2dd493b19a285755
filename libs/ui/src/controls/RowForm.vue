<!-- A row of fields and their button. A failure of `work` shows below the `notes` slot. -->
<script setup lang="ts">
import { useAction } from '../host/use-action.ts';
import ActionError from './ActionError.vue';
import UiButton from './UiButton.vue';

const { work } = defineProps<{ submit: string; disabled?: boolean; work: () => Promise<void> }>();
const action = useAction(() => work());
</script>

<template>
  <form class="stack" @submit.prevent="action.run()">
    <div class="row">
      <slot />
      <UiButton type="submit" variant="primary" :disabled :pending="action.pending">{{
        submit
      }}</UiButton>
    </div>
    <slot name="notes" />
    <ActionError :action />
  </form>
</template>

<style scoped>
.row {
  align-items: end;
}
</style>
