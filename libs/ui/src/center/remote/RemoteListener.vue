<script setup lang="ts">
import { addressKind } from '@open-pets/protocol';
import { computed, ref, watch } from 'vue';
import ActionError from '../../controls/ActionError.vue';
import UiButton from '../../controls/UiButton.vue';
import UiCard from '../../controls/UiCard.vue';
import UiField from '../../controls/UiField.vue';
import UiNotice from '../../controls/UiNotice.vue';
import UiPill from '../../controls/UiPill.vue';
import { call } from '../../host/api.ts';
import { useHost } from '../../host/store.ts';
import { attempt, useAction } from '../../host/use-action.ts';

const SUGGESTED = { bind: '127.0.0.1', port: 37_645 };

const { view } = useHost();
const bind = ref(view.remote.bind ?? SUGGESTED.bind);
const port = ref(view.remote.port ?? SUGGESTED.port);
const acknowledged = ref(false);
const exposed = computed(() => addressKind(bind.value) === 'network');

// An acknowledgement is for the address that it was given for.
watch(bind, () => (acknowledged.value = false));

const enable = useAction(() =>
  call('remote.enable', {
    bind: bind.value,
    port: port.value,
    acknowledgeUnencrypted: acknowledged.value,
  }),
);
</script>

<template>
  <UiCard class="stack">
    <div class="row">
      <h2>Remote control</h2>
      <UiPill v-if="!view.remote.enabled">Off</UiPill>
      <UiPill v-else-if="view.remote.problem" tone="danger">Not listening</UiPill>
      <UiPill v-else tone="success">On</UiPill>
    </div>
    <p class="muted">
      Agents on other machines can make your default pet react and speak, and nothing else. The
      connection is not encrypted, so listen on 127.0.0.1 and reach it through <code>ssh -R</code>.
    </p>

    <template v-if="view.remote.enabled">
      <UiNotice v-if="view.remote.problem" tone="danger">{{ view.remote.problem }}</UiNotice>
      <div class="row listening">
        <p>
          Address: <code>{{ view.remote.bind }}:{{ view.remote.port }}</code>
        </p>
        <UiButton @click="attempt(call('remote.disable', {}))">Turn off</UiButton>
      </div>
    </template>
    <form v-else class="stack" @submit.prevent="enable.run()">
      <div class="row fields">
        <UiField v-slot="{ control }" label="Address">
          <input
            v-bind="control"
            v-model.trim="bind"
            required
            size="16"
            spellcheck="false"
            autocomplete="off"
          />
        </UiField>
        <UiField v-slot="{ control }" label="Port">
          <input v-bind="control" v-model="port" required type="number" min="1" max="65535" />
        </UiField>
        <UiButton
          type="submit"
          variant="primary"
          :disabled="exposed && !acknowledged"
          :pending="enable.pending"
          >Turn on</UiButton
        >
      </div>
      <UiNotice v-if="exposed" tone="warning">
        <p>
          Anyone who can watch this network can read the tokens and messages. Never use a public or
          shared one.
        </p>
        <label
          ><input v-model="acknowledged" type="checkbox" /> I understand that the traffic is
          unencrypted</label
        >
      </UiNotice>
      <ActionError :action="enable" />
    </form>
  </UiCard>
</template>

<style scoped>
.listening {
  justify-content: space-between;
}
.fields {
  align-items: end;
}
label {
  display: flex;
  align-items: center;
  gap: 6px;
  margin-top: 6px;
  font-weight: 550;
}
</style>
