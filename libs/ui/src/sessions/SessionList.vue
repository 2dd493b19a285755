<script setup lang="ts">
import type { SessionRow } from '@open-pets/protocol';
import { computed, ref } from 'vue';
import UiCard from '../controls/UiCard.vue';
import { ignoreRepeatClicks } from '../controls/double-click.ts';
import { useHost } from '../host/store.ts';
import { t } from '../language/translate.ts';
import NextButton from './NextButton.vue';
import SessionItem from './SessionItem.vue';
import { useNextKey } from './use-next-key.ts';

/** The highest states come first, so what is held back is what matters least. */
const FIRST_SHOWN = 50;

const { sessions } = defineProps<{
  sessions: SessionRow[];
  label?: string;
  /** The window takes no keys, so nothing that needs them is offered. */
  keyless?: boolean;
}>();
const host = useHost();
const showAll = ref(false);
const shown = computed(() => (showAll.value ? sessions : sessions.slice(0, FIRST_SHOWN)));
const waiting = computed(() => sessions.filter(({ state }) => state === 'waiting').length);
useNextKey();
</script>

<template>
  <UiCard flush class="sessions" @click.capture="ignoreRepeatClicks">
    <NextButton v-if="waiting > 1" :keyless />
    <ul :aria-label="label ?? t('sessions.title')">
      <SessionItem
        v-for="session in shown"
        :key="session.id"
        :session
        :keyless
        :show-pet="host.view.stage.length > 1"
      />
    </ul>
    <button v-if="shown.length < sessions.length" class="more" @click="showAll = true">
      {{ t('sessions.showMore', { count: sessions.length - shown.length }) }}
    </button>
  </UiCard>
</template>

<style scoped>
.sessions {
  width: 100%;
  container: sessions / inline-size;
}
li + li {
  border-top: 1px solid var(--border);
}
.more {
  width: 100%;
  padding: 10px;
  color: var(--accent);
  font-weight: 550;
  text-align: center;
  outline-offset: -3px;
}
</style>
