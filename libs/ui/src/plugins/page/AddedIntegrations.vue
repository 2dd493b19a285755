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
import RichMessage from '../../language/RichMessage.vue';
import { t } from '../../language/translate.ts';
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
    <template v-if="added.length === 0">{{ t('plugins.added.none') }}</template>
    <RichMessage v-else message="plugins.added.connect">
      <template #page
        ><a href="#/integrations">{{ t('plugins.added.page') }}</a></template
      >
    </RichMessage>
    <span class="trusted">{{ t('plugins.added.trusted') }}</span>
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
        row.problem ? t('plugins.state.broken') : t('plugins.added.loaded')
      }}</UiPill>
      <UiButton
        small
        variant="ghost"
        :icon="Trash2"
        :label="t('plugins.remove', { name: row.name })"
        @click="removing = row"
      />
    </PluginHeading>
    <UiNotice v-if="row.problem" tone="danger">{{ row.problem }}</UiNotice>
  </UiCard>
  <ConfirmDialog
    v-if="removing"
    :title="t('plugins.remove.title', { name: removing.name })"
    :description="t('plugins.added.removeBody')"
    :confirm="t('common.remove')"
    :work="remove"
    @close="removing = undefined"
  />
</template>

<style scoped>
.trusted {
  display: block;
}
</style>
