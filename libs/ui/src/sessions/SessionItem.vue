<script setup lang="ts">
import { BellOff, Check, Ellipsis, MapPinOff, X } from '@lucide/vue';
import type { SessionRow } from '@open-pets/protocol';
import { computed, useTemplateRef } from 'vue';
import UiButton from '../controls/UiButton.vue';
import { keepFocus } from '../controls/keep-focus.ts';
import { toast } from '../controls/toasts.ts';
import { call } from '../host/api.ts';
import { attempt } from '../host/use-action.ts';
import { t } from '../language/translate.ts';
import PetSprite from '../sprite/PetSprite.vue';
import ElapsedTime from './ElapsedTime.vue';
import SessionLabel from './SessionLabel.vue';
import SessionTools from './SessionTools.vue';
import { useEditing } from './editing.ts';
import { jumpTo } from './jump.ts';
import { DETAIL_NOTES, jumpHint, lookOf, sourceOf } from './state-look.ts';

const { session } = defineProps<{ session: SessionRow; showPet: boolean; keyless: boolean }>();
const look = computed(() => lookOf(session));
const source = computed(() => sourceOf(session));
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
    :data-tone="look.tone"
    @focusin="keepFocus"
  >
    <button
      class="jump"
      :title="`${session.label}\n${jumpHint(session)}`"
      @click="jumpTo(session.id)"
    >
      <span class="visually-hidden">{{ t('sessions.jumpTo') }}</span>
      <PetSprite
        v-if="showPet"
        class="avatar"
        :pet-id="session.petId"
        :scale="0.1875"
        still
        stand-in
      />
      <SessionLabel class="title" :label="session.label" />
      <span class="details">
        <span class="source">
          <bdi v-if="source" class="agent">{{ source }}</bdi>
          <span v-if="session.muted" class="mark"
            ><BellOff :size="13" /><span>{{ t('sessions.muted') }}</span></span
          >
          <span v-if="!session.canJump" class="mark"
            ><MapPinOff :size="13" /><span>{{ t('sessions.noJump') }}</span></span
          >
        </span>
        <span class="state"
          ><component :is="look.icon" :size="14" :stroke-width="2.3" />{{ t(look.label) }}</span
        >
      </span>
      <span v-if="session.detail || session.context !== null" class="notes">
        <span v-if="session.detail">{{ t(DETAIL_NOTES[session.detail]) }}</span>
        <span v-if="session.context !== null">{{
          t('sessions.context', { percent: Math.round(session.context) })
        }}</span>
      </span>
      <ElapsedTime class="time" :since="session.since" />
    </button>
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

.jump {
  position: relative;
  display: grid;
  flex: 1;
  grid-template:
    'avatar title time' 'avatar details details' '. notes notes' / auto minmax(0, 1fr)
    auto;
  align-content: center;
  align-items: center;
  min-width: 0;
  min-height: 52px;
  padding: 8px 6px 6px 12px;
  border-radius: var(--radius-large);
  line-height: 18px;
  outline-offset: -3px;
}
.avatar {
  grid-area: avatar;
  margin: -5px 8px 0 0;
}
.title {
  grid-area: title;
  font-weight: 600;
}
/* Where the two do not fit on one line, the state takes the next, so that neither is cut. */
.details {
  display: flex;
  flex-wrap: wrap;
  grid-area: details;
  justify-content: space-between;
  column-gap: 8px;
}
.source {
  display: flex;
  flex-wrap: wrap;
  grid-area: agent;
  align-items: center;
  column-gap: 6px;
  overflow-wrap: anywhere;
}
.mark {
  position: relative;
  display: flex;
  align-items: center;
  gap: 3px;
}
.notes {
  display: flex;
  flex-wrap: wrap;
  grid-area: notes;
  column-gap: 12px;
}
.source,
.notes,
.time {
  color: var(--text-muted);
  font-size: 12.5px;
}
.title:not(:has(+ .details > .source > *)) {
  grid-row: var(--lone-title-rows, 1);
}
.state {
  display: flex;
  grid-area: state;
  align-items: center;
  gap: 5px;
  color: var(--tone);
  font-size: 13px;
  font-weight: 600;
}

/* A size of its own, so that a tick lays out and paints nothing else. */
.time {
  grid-area: time;
  justify-self: end;
  width: 50px;
  height: 18px;
  text-align: right;
  contain: strict;
}
.time:lang(ja),
.time:lang(zh) {
  width: 70px;
}

.actions {
  display: flex;
}

/* In a narrow list the buttons stand in a column, and a mark is its icon alone. */
@container sessions (width < 520px) {
  .actions {
    flex-direction: column;
  }
  .actions .button {
    --height: 26px;
  }
  .mark span {
    position: absolute;
    overflow: hidden;
    width: 1px;
    height: 1px;
    opacity: 0;
  }
}

@container sessions (min-width: 520px) {
  .source {
    column-gap: 10px;
  }
  .jump {
    grid-template:
      'avatar title state time' 'avatar agent state time' 'avatar notes state time' / auto minmax(
        0,
        1fr
      )
      152px auto;
    min-height: 56px;
    --lone-title-rows: 1 / 3;
    padding-left: 16px;
  }
  .avatar {
    margin-right: 12px;
  }
  .details {
    display: contents;
  }
  .state {
    margin-left: 10px;
  }
}
</style>
