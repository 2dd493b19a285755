<script setup lang="ts">
import { Check, X } from '@lucide/vue';
import type { SessionRow } from '@open-pets/protocol';
import { computed } from 'vue';
import UiButton from '../controls/UiButton.vue';
import { keepFocus } from '../controls/keep-focus.ts';
import { toast } from '../controls/toasts.ts';
import { call } from '../host/api.ts';
import { attempt } from '../host/use-action.ts';
import PetSprite from '../sprite/PetSprite.vue';
import ElapsedTime from './ElapsedTime.vue';
import { jumpTo } from './jump.ts';
import { DETAIL_NOTES, lookOf, titleOf } from './state-look.ts';

const { session } = defineProps<{ session: SessionRow; showPet: boolean }>();
const look = computed(() => lookOf(session));
const title = computed(() => titleOf(session));
const note = computed(() => session.detail && DETAIL_NOTES[session.detail]);

async function dismiss(): Promise<void> {
  const { id } = session;
  const message = `Dismissed ${title.value}.`;
  await call('sessions.dismiss', { id });
  toast(message, 'neutral', () => attempt(call('sessions.restore', { id })));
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
    <button class="jump" title="Jump to its terminal" @click="jumpTo(session.id)">
      <span class="visually-hidden">Jump to</span>
      <PetSprite
        v-if="showPet"
        class="avatar"
        :pet-id="session.petId"
        :scale="0.1875"
        still
        stand-in
      />
      <bdi class="title truncate">{{ title }}</bdi>
      <span class="details">
        <bdi v-if="session.project" class="agent">{{ session.agentName }}</bdi>
        <span class="state"
          ><component :is="look.icon" :size="14" :stroke-width="2.3" />{{ look.label }}</span
        >
      </span>
      <span v-if="note || session.context !== null" class="notes">
        <span v-if="note">{{ note }}</span>
        <span v-if="session.context !== null">Context {{ Math.round(session.context) }}%</span>
      </span>
      <ElapsedTime class="time" :since="session.since" />
    </button>
    <UiButton
      v-if="session.state === 'done' || session.state === 'failed'"
      variant="ghost"
      small
      :icon="Check"
      :label="`Mark ${title} as seen`"
      @click="attempt(call('sessions.seen', { id: session.id }))"
    />
    <UiButton
      v-else
      variant="ghost"
      small
      :icon="X"
      :label="`Dismiss ${title}`"
      @click="attempt(dismiss())"
    />
  </li>
</template>

<style scoped>
.session {
  display: flex;
  align-items: center;
  padding-right: 8px;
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
    50px;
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
  justify-self: start;
  max-width: 100%;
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
.agent {
  grid-area: agent;
  justify-self: start;
  overflow-wrap: anywhere;
}
.notes {
  display: flex;
  flex-wrap: wrap;
  grid-area: notes;
  column-gap: 12px;
}
.agent,
.notes,
.time {
  color: var(--text-muted);
  font-size: 12.5px;
}
.title:not(:has(+ .details > .agent)) {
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

@container sessions (min-width: 520px) {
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
