<!-- Shows its content only while the host is live, so that a page never shows old state. -->
<script setup lang="ts">
import { KeyRound, Unplug } from '@lucide/vue';
import EmptyState from '../controls/EmptyState.vue';
import LoadingState from '../controls/LoadingState.vue';
import RichMessage from '../language/RichMessage.vue';
import { t } from '../language/translate.ts';
import { useHost } from './store.ts';

const host = useHost();
const openCommand = location.pathname === '/' ? 'openpets open' : 'openpets open --pet';
</script>

<template>
  <slot v-if="host.connection === 'live'" />
  <main v-else class="gate" :data-connection="host.connection">
    <h1 class="visually-hidden">OpenPets</h1>
    <LoadingState v-if="host.connection === 'connecting'" :label="t('common.connecting')" />
    <div v-else class="framed" role="alert" data-hit>
      <EmptyState v-if="host.connection === 'lost'" :icon="Unplug" :title="t('common.lost.title')">
        <RichMessage message="common.lost.body">
          <template #command><code>openpets start</code></template>
        </RichMessage>
      </EmptyState>
      <EmptyState v-else :icon="KeyRound" :title="t('common.signedOut.title')">
        <RichMessage message="common.signedOut.body">
          <template #command
            ><code>{{ openCommand }}</code></template
          >
        </RichMessage>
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
</style>
