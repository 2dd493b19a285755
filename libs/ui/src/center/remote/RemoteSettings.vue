<script setup lang="ts">
import type { PairedClient, Pairing } from '@open-pets/protocol';
import { shallowRef } from 'vue';
import ConfirmDialog from '../../controls/ConfirmDialog.vue';
import PageSection from '../../controls/PageSection.vue';
import UiButton from '../../controls/UiButton.vue';
import UiCard from '../../controls/UiCard.vue';
import { call } from '../../host/api.ts';
import { useHost } from '../../host/store.ts';
import RichMessage from '../../language/RichMessage.vue';
import { t } from '../../language/translate.ts';
import ElapsedTime from '../../sessions/ElapsedTime.vue';
import PairForm from './PairForm.vue';
import PairingDialog from './PairingDialog.vue';
import RemoteListener from './RemoteListener.vue';

const { view } = useHost();
const pairing = shallowRef<Pairing>();
const question = shallowRef<InstanceType<typeof ConfirmDialog>['$props']>();

function askToRotate({ clientId, name }: PairedClient): void {
  question.value = {
    title: t('remote.rotate.title', { name }),
    description: t('remote.rotate.effect'),
    confirm: t('remote.rotate.confirm'),
    work: async () => (pairing.value = await call('remote.rotate', { clientId })),
  };
}

function askToRevoke({ clientId, name }: PairedClient): void {
  question.value = {
    title: t('remote.revoke.title', { name }),
    description: t('remote.revoke.effect'),
    confirm: t('remote.revoke.confirm'),
    work: () => call('remote.revoke', { clientId }),
  };
}
</script>

<template>
  <RemoteListener />
  <PageSection :title="t('remote.paired')">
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
            {{ client.canSay ? t('remote.canSay') : t('remote.canReact') }} ·
            <RichMessage v-if="client.lastSeenAt" message="remote.seen">
              <template #time><ElapsedTime :since="client.lastSeenAt" /></template>
            </RichMessage>
            <template v-else>{{ t('remote.neverSeen') }}</template>
          </p>
        </div>
        <UiButton
          small
          :label="t('remote.rotate.named', { name: client.name })"
          @click="askToRotate(client)"
          >{{ t('remote.rotate.open') }}</UiButton
        >
        <UiButton
          small
          variant="danger"
          :label="t('remote.revoke.named', { name: client.name })"
          @click="askToRevoke(client)"
          >{{ t('remote.revoke.open') }}</UiButton
        >
      </div>
      <PairForm v-if="view.remote.enabled" @paired="pairing = $event" />
      <p v-else class="client muted">{{ t('remote.pair.needsListener') }}</p>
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
