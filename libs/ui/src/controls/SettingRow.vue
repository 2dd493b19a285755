<!-- A label and hint beside a control. Bind the slot's `control` to the control to connect them. -->
<script setup lang="ts">
import { useId } from 'vue';

defineProps<{ label: string; hint?: string }>();
const id = useId();
</script>

<template>
  <div class="setting">
    <div class="words">
      <label :for="id">{{ label }}</label>
      <p :id="`${id}-hint`" class="muted small">{{ hint }}</p>
    </div>
    <slot :control="{ id, 'aria-describedby': `${id}-hint` }" />
  </div>
</template>

<style scoped>
.setting {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 20px;
  padding: 13px 16px;
}
.words {
  flex: 1 1 190px;
  min-width: 0;
  overflow-wrap: anywhere;
}
label {
  font-weight: 550;
}
</style>
