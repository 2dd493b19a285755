<!-- All that a row tells of its session, as one button that jumps there. -->
<script setup lang="ts">
import { BellOff, MapPinOff } from '@lucide/vue';
import type { SessionRow } from '@open-pets/protocol';
import { computed } from 'vue';
import { t } from '../language/translate.ts';
import PetSprite from '../sprite/PetSprite.vue';
import ElapsedTime from './ElapsedTime.vue';
import SessionLabel from './SessionLabel.vue';
import { jumpTo } from './jump.ts';
import { DETAIL_NOTES, jumpHint, lookOf, sourceOf } from './state-look.ts';

const { session } = defineProps<{ session: SessionRow; showPet: boolean }>();
const look = computed(() => lookOf(session));
const source = computed(() => sourceOf(session));
</script>

<template>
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
</template>

<style scoped>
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

/* In a narrow list a mark is its icon alone. */
@container sessions (width < 520px) {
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
  /* The first and last rows take the height that the words leave, which keeps those centred. */
  .jump {
    grid-template:
      'avatar . state time' minmax(0, 1fr)
      'avatar title state time'
      'avatar agent state time'
      'avatar notes state time'
      'avatar . state time' minmax(0, 1fr)
      / auto minmax(0, 1fr) 152px auto;
    min-height: 56px;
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
