<script setup lang="ts">
import { CheckCheck } from '@lucide/vue';
import type { SessionState } from '@open-pets/protocol';
import { computed } from 'vue';
import PageHeader from '../controls/PageHeader.vue';
import PageSection from '../controls/PageSection.vue';
import UiButton from '../controls/UiButton.vue';
import { call } from '../host/api.ts';
import { useHost } from '../host/store.ts';
import { attempt } from '../host/use-action.ts';
import NoSessions from '../sessions/NoSessions.vue';
import SessionList from '../sessions/SessionList.vue';
import { redirect } from './route.ts';

const GROUP_OF: Record<SessionState, string> = {
  waiting: 'Needs you',
  failed: 'Finished',
  done: 'Finished',
  busy: 'Working',
  stale: 'Quiet',
  idle: 'Quiet',
};

const { view } = useHost();
const inGroup = (title: string) => view.sessions.filter(({ state }) => GROUP_OF[state] === title);
const groups = computed(() => new Set(view.sessions.map(({ state }) => GROUP_OF[state])));

/** All are sent at once, so that one which has just left does not hold up the others. */
function markAllSeen(): Promise<unknown> {
  return Promise.all(inGroup('Finished').map(({ id }) => call('sessions.seen', { id })));
}
</script>

<template>
  <PageHeader title="Sessions" summary="Click a session to jump to its terminal.">
    <UiButton v-if="groups.has('Finished')" :icon="CheckCheck" @click="attempt(markAllSeen())"
      >Mark finished as seen</UiButton
    >
  </PageHeader>
  <PageSection v-for="title in groups" :key="title" :title>
    <SessionList :sessions="inGroup(title)" :label="title" />
  </PageSection>
  <NoSessions v-if="groups.size === 0" @connect="redirect('#/integrations')" />
</template>
