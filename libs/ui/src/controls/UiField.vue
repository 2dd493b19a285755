<!-- A label above a control. Bind the slot's `control` to the control to connect them. -->
<script setup lang="ts">
import { useId } from 'vue';

defineProps<{ label: string; hint?: string }>();
const id = useId();
</script>

<template>
  <div class="stack field">
    <label :for="id">{{ label }}</label>
    <slot :control="{ id, 'aria-describedby': hint && `${id}-hint` }" />
    <p v-if="hint" :id="`${id}-hint`" class="muted small">{{ hint }}</p>
  </div>
</template>

<style scoped>
.field {
  gap: 4px;
}
label {
  font-size: 13px;
  font-weight: 550;
}
</style>
