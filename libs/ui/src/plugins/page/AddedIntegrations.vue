<!-- Third-party integrations. Once added, they are connected on the Integrations page. -->
<script setup lang="ts">
import { Plug, Trash2 } from '@lucide/vue';
import type { AddedIntegration } from '@open-pets/protocol';
import { shallowRef } from 'vue';
import ConfirmDialog from '../../controls/ConfirmDialog.vue';
import UiButton from '../../controls/UiButton.vue';
import UiCard from '../../controls/UiCard.vue';
import UiNotice from '../../controls/UiNotice.vue';
import UiPill from '../../controls/UiPill.vue';
import { call } from '../../host/api.ts';
import { useAction } from '../../host/use-action.ts';
import PluginHeading from './PluginHeading.vue';

const added = shallowRef<AddedIntegration[]>();
const removing = shallowRef<AddedIntegration>();

const load = useAction(async () => {
  added.value = (await call('integrations.added', {})).integrations;
});
void load.run();

async function remove(): Promise<void> {
  if (removing.value) await call('integrations.forget', { id: removing.value.id });
  await load.run();
}
</script>

<template>
  <UiNotice v-if="load.error" tone="danger">{{ load.error }}</UiNotice>
  <p v-else-if="added" class="muted">
    <template v-if="added.length === 0"
      >None added. An integration connects an agent that OpenPets does not know.</template
    >
    <template v-else>Connect them under <a href="#/integrations">Integrations</a>.</template>
    Unlike a companion, an integration is trusted code that runs with all of your rights.
  </p>
  <UiCard
    v-for="row in added"
    :key="row.id + row.folder"
    class="stack"
    role="group"
    :aria-label="row.name"
  >
    <PluginHeading
      :icon="Plug"
      :name="`${row.name} ${row.version ?? ''}`"
      :detail="row.folder"
      :lit="!row.problem"
    >
      <UiPill :tone="row.problem ? 'danger' : 'success'">{{
        row.problem ? 'Broken' : 'Loaded'
      }}</UiPill>
      <UiButton
        small
        variant="ghost"
        :icon="Trash2"
        :label="`Remove ${row.name}`"
        @click="removing = row"
      />
    </PluginHeading>
    <UiNotice v-if="row.problem" tone="danger">{{ row.problem }}</UiNotice>
  </UiCard>
  <ConfirmDialog
    v-if="removing"
    :title="`Remove ${removing.name}?`"
    description="OpenPets stops loading it. Its own folder is left as it is."
    confirm="Remove"
    :work="remove"
    @close="removing = undefined"
  />
</template>
