<script setup lang="ts">
import type { PairedClient, Pairing } from '@open-pets/protocol';
import { shallowRef } from 'vue';
import ConfirmDialog from '../../controls/ConfirmDialog.vue';
import PageSection from '../../controls/PageSection.vue';
import UiButton from '../../controls/UiButton.vue';
import UiCard from '../../controls/UiCard.vue';
import { call } from '../../host/api.ts';
import { useHost } from '../../host/store.ts';
import ElapsedTime from '../../sessions/ElapsedTime.vue';
import PairForm from './PairForm.vue';
import PairingDialog from './PairingDialog.vue';
import RemoteListener from './RemoteListener.vue';

const { view } = useHost();
const pairing = shallowRef<Pairing>();
const question = shallowRef<InstanceType<typeof ConfirmDialog>['$props']>();

function askToRotate({ clientId, name }: PairedClient): void {
  question.value = {
    title: `Rotate the token of ${name}?`,
    description: 'The old token stops working at once, and you get a new one to set there.',
    confirm: 'Rotate',
    work: async () => (pairing.value = await call('remote.rotate', { clientId })),
  };
}

function askToRevoke({ clientId, name }: PairedClient): void {
  question.value = {
    title: `Revoke ${name}?`,
    description: 'Its token stops working at once.',
    confirm: 'Revoke',
    work: () => call('remote.revoke', { clientId }),
  };
}
</script>

<template>
  <RemoteListener />
  <PageSection title="Paired machines">
    <UiCard flush>
      <div
        v-for="client in view.remote.clients"
        :key="client.clientId"
        class="row client"
        :data-client="client.clientId"
      >
        <div class="words">
          <h3 class="truncate">{{ client.name }}</h3>
          <p class="muted small">
            {{ client.canSay ? 'Reactions and speech' : 'Reactions only' }} ·
            <template v-if="client.lastSeenAt"
              >seen <ElapsedTime :since="client.lastSeenAt" /> ago</template
            >
            <template v-else>not seen yet</template>
          </p>
        </div>
        <UiButton small :label="`Rotate the token of ${client.name}`" @click="askToRotate(client)"
          >Rotate…</UiButton
        >
        <UiButton
          small
          variant="danger"
          :label="`Revoke ${client.name}`"
          @click="askToRevoke(client)"
          >Revoke…</UiButton
        >
      </div>
      <PairForm v-if="view.remote.enabled" @paired="pairing = $event" />
      <p v-else class="client muted">Turn on remote control to pair a machine.</p>
    </UiCard>
  </PageSection>

  <ConfirmDialog v-if="question" v-bind="question" @close="question = undefined" />
  <PairingDialog v-else-if="pairing" :pairing @close="pairing = undefined" />
</template>

<style scoped>
.client {
  padding: 13px 16px;
}
.words {
  flex: 1 1 180px;
  min-width: 0;
}
</style>
