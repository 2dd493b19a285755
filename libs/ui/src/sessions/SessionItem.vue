<!-- One row of the list, and what the user can do to it. -->
<script setup lang="ts">
import { Check, Ellipsis, X } from '@lucide/vue';
import type { SessionRow } from '@open-pets/protocol';
import { computed, useTemplateRef } from 'vue';
import UiButton from '../controls/UiButton.vue';
import { keepFocus } from '../controls/keep-focus.ts';
import { toast } from '../controls/toasts.ts';
import { call } from '../host/api.ts';
import { attempt } from '../host/use-action.ts';
import { t } from '../language/translate.ts';
import SessionSummary from './SessionSummary.vue';
import SessionTools from './SessionTools.vue';
import { useEditing } from './editing.ts';
import { lookOf } from './state-look.ts';

const { session } = defineProps<{ session: SessionRow; showPet: boolean; keyless: boolean }>();
const editing = useEditing();
const isOpen = computed(() => editing.id === session.id);
const more = useTemplateRef('more');

function closeTools(): void {
  editing.close();
  (more.value?.$el as HTMLElement | undefined)?.focus();
}

async function dismiss(): Promise<void> {
  const { id, label } = session;
  await call('sessions.dismiss', { id });
  toast(t('sessions.dismissed', { label }), 'neutral', () =>
    attempt(call('sessions.restore', { id })),
  );
}
</script>

<template>
  <li
    class="session"
    :data-row="session.id"
    :data-session="session.id"
    :data-agent="session.agent"
    :data-state="session.state"
    :data-activity="session.activity ?? undefined"
    :data-need="session.need ?? undefined"
    :data-tone="lookOf(session).tone"
    @focusin="keepFocus"
  >
    <SessionSummary :session :show-pet />
    <div class="actions">
      <UiButton
        v-if="session.state === 'done' || session.state === 'failed'"
        variant="ghost"
        small
        :icon="Check"
        :label="t('sessions.markSeen', { label: session.label })"
        @click="attempt(call('sessions.seen', { id: session.id }))"
      />
      <UiButton
        v-else
        variant="ghost"
        small
        :icon="X"
        :label="t('sessions.dismiss', { label: session.label })"
        @click="attempt(dismiss())"
      />
      <UiButton
        ref="more"
        variant="ghost"
        small
        :icon="Ellipsis"
        :label="t('sessions.more', { label: session.label })"
        :aria-expanded="isOpen"
        @click="isOpen ? closeTools() : editing.open(session)"
      />
    </div>
    <SessionTools v-if="isOpen" :session :keyless @close="closeTools" />
  </li>
</template>

<style scoped>
.session {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  padding-right: 6px;
}
.session[data-state='waiting'] {
  background: var(--warning-soft);
}
.session:has(.jump:hover) {
  background-image: linear-gradient(rgb(128 128 128 / 8%) 0 0);
}

.actions {
  display: flex;
}

/* In a narrow list the buttons stand in a column. */
@container sessions (width < 520px) {
  .actions {
    flex-direction: column;
  }
  .actions .button {
    --height: 26px;
  }
}
</style>
