<!-- Links to the parts of a page. The first is the page's own address. -->
<script setup lang="ts">
import { route } from './route.ts';

defineProps<{ label: string; first: string; second: { id: string; title: string } }>();
</script>

<template>
  <nav class="tabs" :aria-label="label">
    <a :href="`#/${route.page}`" :aria-current="route.tab !== second.id || undefined">{{
      first
    }}</a>
    <a
      :href="`#/${route.page}/${second.id}`"
      :aria-current="route.tab === second.id || undefined"
      >{{ second.title }}</a
    >
  </nav>
</template>

<style scoped>
.tabs {
  display: flex;
  gap: 22px;
  margin-top: -8px;
  border-bottom: 1px solid var(--border);
}
a {
  margin-bottom: -1px;
  padding: 8px 1px;
  border-bottom: 2px solid transparent;
  color: var(--text-muted);
  font-weight: 550;
  text-decoration: none;
}
a:hover,
a[aria-current] {
  color: var(--text);
}
a[aria-current] {
  border-color: var(--accent);
}
</style>
