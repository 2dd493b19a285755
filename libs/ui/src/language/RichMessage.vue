<!-- A message with markup in it. Each slot fills the placeholder of the same name. -->
<script setup lang="ts">
import type { Values } from '@open-pets/messages';
import { computed, useSlots } from 'vue';
import { type PageKey, t } from './translate.ts';

const props = defineProps<{ message: PageKey; values?: Values }>();
const slots = useSlots();
const MARK = '\0';

/** Text and the names of slots, by turns. */
const pieces = computed(() => {
  const marks = Object.keys(slots).map((name) => [name, MARK + name + MARK]);
  return t(props.message, { ...props.values, ...Object.fromEntries(marks) }).split(MARK);
});
</script>

<template>
  <template v-for="(piece, index) in pieces" :key="index">
    <slot v-if="index % 2" :name="piece" />
    <template v-else>{{ piece }}</template>
  </template>
</template>
