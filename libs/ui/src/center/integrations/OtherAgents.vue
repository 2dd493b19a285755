<!-- The agents that are not on this computer, folded away behind their names. -->
<script setup lang="ts">
import { ChevronRight } from '@lucide/vue';
import type { IntegrationCard } from '@open-pets/protocol';
import { computed } from 'vue';
import { language, t } from '../../language/translate.ts';

const { cards, startsOpen } = defineProps<{ cards: IntegrationCard[]; startsOpen: boolean }>();

// From here on only the user opens and closes it.
const isOpenAtFirst = startsOpen;
const names = computed(() =>
  new Intl.ListFormat(language.value, { style: 'narrow' }).format(cards.map(({ name }) => name)),
);
</script>

<template>
  <details :open="isOpenAtFirst">
    <summary>
      <ChevronRight class="chevron muted" :size="16" />
      <h2>{{ t('integrations.more', { count: cards.length }) }}</h2>
      <span class="names muted small">{{ names }}</span>
    </summary>
    <slot />
  </details>
</template>

<style scoped>
summary {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  gap: 2px 6px;
  border-radius: var(--radius);
}
summary::-webkit-details-marker {
  display: none;
}
.names {
  grid-column: 2;
}
[open] > summary {
  margin-bottom: 10px;
}
[open] > summary .chevron {
  rotate: 90deg;
}
[open] > summary .names {
  display: none;
}
</style>
