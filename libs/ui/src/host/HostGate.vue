<!-- Shows its content only while the host is live, so that a page never shows old state. -->
<script setup lang="ts">
import { KeyRound, Unplug } from '@lucide/vue';
import EmptyState from '../controls/EmptyState.vue';
import LoadingState from '../controls/LoadingState.vue';
import { useHost } from './store.ts';

const host = useHost();
const openCommand = location.pathname === '/' ? 'openpets open' : 'openpets open --pet';
</script>

<template>
  <slot v-if="host.connection === 'live'" />
  <main v-else class="gate" :data-connection="host.connection">
    <h1 class="visually-hidden">OpenPets</h1>
    <LoadingState v-if="host.connection === 'connecting'" label="Connecting to OpenPets…" />
    <div v-else class="message" role="alert" data-hit>
      <EmptyState
        v-if="host.connection === 'lost'"
        :icon="Unplug"
        title="Lost contact with OpenPets"
      >
        It has stopped or is not answering, so there is nothing true to show. Your agents are not
        affected. Run <code>openpets start</code> to bring it back, and this page carries on by
        itself.
      </EmptyState>
      <EmptyState v-else :icon="KeyRound" title="This page needs a fresh link">
        A link works once, and this page is not signed in. Run <code>{{ openCommand }}</code> in a
        terminal for a new one.
      </EmptyState>
    </div>
  </main>
</template>

<style scoped>
.gate {
  display: grid;
  min-height: 100dvh;
  padding: 16px;
  place-items: center;
}
.message {
  border: 1px solid var(--border);
  border-radius: var(--radius-large);
  background: var(--surface);
}
</style>
