<script setup lang="ts">
import { addressKind } from '@open-pets/protocol';
import { computed, ref, watch } from 'vue';
import RowForm from '../../controls/RowForm.vue';
import TextField from '../../controls/TextField.vue';
import UiButton from '../../controls/UiButton.vue';
import UiCard from '../../controls/UiCard.vue';
import UiField from '../../controls/UiField.vue';
import UiNotice from '../../controls/UiNotice.vue';
import UiPill from '../../controls/UiPill.vue';
import { call } from '../../host/api.ts';
import { useHost } from '../../host/store.ts';
import { attempt } from '../../host/use-action.ts';
import RichMessage from '../../language/RichMessage.vue';
import { t } from '../../language/translate.ts';

const SUGGESTED = { bind: '127.0.0.1', port: 37_645 };

const { view } = useHost();
const bind = ref(view.remote.bind ?? SUGGESTED.bind);
const port = ref(view.remote.port ?? SUGGESTED.port);
const acknowledged = ref(false);
const exposed = computed(() => addressKind(bind.value) === 'network');

// An acknowledgement is for the address that it was given for.
watch(bind, () => (acknowledged.value = false));

async function enable(): Promise<void> {
  await call('remote.enable', {
    bind: bind.value,
    port: port.value,
    acknowledgeUnencrypted: acknowledged.value,
  });
}
</script>

<template>
  <UiCard class="stack">
    <div class="row">
      <h2>{{ t('remote.title') }}</h2>
      <UiPill v-if="!view.remote.enabled">{{ t('remote.off') }}</UiPill>
      <UiPill v-else-if="view.remote.problem" tone="danger">{{ t('remote.notListening') }}</UiPill>
      <UiPill v-else tone="success">{{ t('remote.on') }}</UiPill>
    </div>
    <p class="muted">
      <RichMessage message="remote.about">
        <template #command><code>ssh -R</code></template>
      </RichMessage>
    </p>

    <template v-if="view.remote.enabled">
      <UiNotice v-if="view.remote.problem" tone="danger">{{ view.remote.problem }}</UiNotice>
      <div class="row listening">
        <p>
          <RichMessage message="remote.listeningAt">
            <template #address>
              <code>{{ view.remote.bind }}:{{ view.remote.port }}</code>
            </template>
          </RichMessage>
        </p>
        <UiButton @click="attempt(call('remote.disable', {}))">{{ t('remote.turnOff') }}</UiButton>
      </div>
    </template>
    <RowForm
      v-else
      :submit="t('remote.turnOn')"
      :disabled="exposed && !acknowledged"
      :work="enable"
    >
      <TextField v-model="bind" :label="t('remote.address')" :size="16" />
      <UiField v-slot="{ control }" :label="t('remote.port')">
        <input v-bind="control" v-model="port" required type="number" min="1" max="65535" />
      </UiField>
      <template #notes>
        <UiNotice v-if="exposed" tone="warning">
          <p>{{ t('remote.exposed') }}</p>
          <label
            ><input v-model="acknowledged" type="checkbox" /> {{ t('remote.acknowledge') }}</label
          >
        </UiNotice>
      </template>
    </RowForm>
  </UiCard>
</template>

<style scoped>
.listening {
  justify-content: space-between;
}
label {
  display: flex;
  align-items: center;
  gap: 6px;
  margin-top: 6px;
  font-weight: 550;
}
</style>
