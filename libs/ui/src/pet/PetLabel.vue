<!-- Says whose pet this is: its highest session, or its own name while it has none. -->
<script setup lang="ts">
import type { SessionRow } from '@open-pets/protocol';
import { computed } from 'vue';
import { t } from '../language/translate.ts';
import SessionLabel from '../sessions/SessionLabel.vue';
import { jumpTo } from '../sessions/jump.ts';
import { jumpHint, lookOf } from '../sessions/state-look.ts';

const { session } = defineProps<{ name: string; session?: SessionRow; others: number }>();
const look = computed(() => session && lookOf(session));
</script>

<template>
  <button
    v-if="session && look"
    class="label"
    :title="
      t('sessions.tagHint', {
        label: session.label,
        agent: session.agentName,
        state: t(look.label),
        action: jumpHint(session),
      })
    "
    :data-tone="look.tone"
    data-label
    data-hit
    @click="jumpTo(session.id)"
  >
    <component :is="look.icon" class="icon" :size="13" :stroke-width="2.5" />
    <SessionLabel :label="session.label" />
    <span v-if="others > 0" class="muted">+{{ others }}</span>
  </button>
  <span v-else class="label muted" data-label data-hit
    ><bdi class="truncate">{{ name }}</bdi></span
  >
</template>

<style scoped>
.label {
  display: flex;
  flex: none;
  align-items: center;
  gap: 5px;
  max-width: min(100%, 180px);
  height: 24px;
  margin: 2px 0 4px;
  padding: 0 10px;
  border: 1px solid var(--border);
  border-radius: 12px;
  background: var(--surface);
  font-size: 12px;
  font-weight: 600;
}
button:hover {
  border-color: var(--border-strong);
}
.icon {
  color: var(--tone);
}
</style>
