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
import { type PageKey, t } from '../language/translate.ts';
import NoSessions from '../sessions/NoSessions.vue';
import SessionList from '../sessions/SessionList.vue';
import { redirect } from './route.ts';

const GROUP_OF: Record<SessionState, PageKey> = {
  waiting: 'sessions.group.waiting',
  failed: 'sessions.group.finished',
  done: 'sessions.group.finished',
  busy: 'sessions.group.working',
  stale: 'sessions.group.quiet',
  idle: 'sessions.group.quiet',
};

const { view } = useHost();
const inGroup = (title: PageKey) => view.sessions.filter(({ state }) => GROUP_OF[state] === title);
const groups = computed(() => new Set(view.sessions.map(({ state }) => GROUP_OF[state])));

/** All are sent at once, so that one which has just left does not hold up the others. */
function markAllSeen(): Promise<unknown> {
  return Promise.all(
    inGroup('sessions.group.finished').map(({ id }) => call('sessions.seen', { id })),
  );
}
</script>

<template>
  <PageHeader :title="t('sessions.title')" :summary="t('sessions.summary')">
    <UiButton
      v-if="groups.has('sessions.group.finished')"
      :icon="CheckCheck"
      @click="attempt(markAllSeen())"
      >{{ t('sessions.markAllSeen') }}</UiButton
    >
  </PageHeader>
  <PageSection v-for="title in groups" :key="title" :title="t(title)">
    <SessionList :sessions="inGroup(title)" :label="t(title)" />
  </PageSection>
  <NoSessions v-if="groups.size === 0" @connect="redirect('#/integrations')" />
</template>
