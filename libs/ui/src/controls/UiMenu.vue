<!-- A button that opens a menu. Attributes go to the button, and the slot is the menu's content. -->
<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui';
import UiButton from './UiButton.vue';
import './menu.css';

defineOptions({ inheritAttrs: false });
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger as-child><UiButton v-bind="$attrs" /></DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent class="framed menu" align="end" :side-offset="6" :collision-padding="8">
        <slot />
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
