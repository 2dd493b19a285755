<script setup lang="ts">
import type { Finding } from '@open-pets/protocol';
import { TONE_ICONS } from '../../controls/tone-icons.ts';
import { t } from '../../language/translate.ts';
import { FINDING_LOOKS } from './wording.ts';

defineProps<{ findings: Finding[] }>();
</script>

<template>
  <ul class="stack findings small">
    <li
      v-for="({ level, message, remedy }, index) in findings"
      :key="index"
      :data-tone="FINDING_LOOKS[level].tone"
    >
      <component
        :is="TONE_ICONS[FINDING_LOOKS[level].tone]"
        class="icon"
        :size="15"
        role="img"
        :aria-hidden="false"
        :aria-label="t(FINDING_LOOKS[level].label)"
      />
      <div>
        <p>{{ message }}</p>
        <p v-if="remedy" class="muted">{{ remedy }}</p>
      </div>
    </li>
  </ul>
</template>

<style scoped>
.findings {
  gap: 8px;
}
li {
  display: flex;
  gap: 8px;
  overflow-wrap: anywhere;
}
.icon {
  margin-top: 2px;
  color: var(--tone);
}
</style>
