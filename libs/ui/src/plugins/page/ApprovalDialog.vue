<script setup lang="ts">
import { ShieldCheck } from '@lucide/vue';
import type { PluginRow } from '@open-pets/protocol';
import ActionError from '../../controls/ActionError.vue';
import UiButton from '../../controls/UiButton.vue';
import UiDialog from '../../controls/UiDialog.vue';
import UiNotice from '../../controls/UiNotice.vue';
import { call } from '../../host/api.ts';
import { useAction } from '../../host/use-action.ts';
import PermissionList from './PermissionList.vue';

const props = defineProps<{ plugin: PluginRow }>();
const emit = defineEmits<{ close: [] }>();

/** Fixed when the dialog opens, so that what is approved is what was read. */
const shown = props.plugin;
const approve = useAction(async () => {
  await call('plugins.enable', { pluginId: shown.id, approved: shown.permissions });
  emit('close');
});
</script>

<template>
  <UiDialog
    :title="`Turn on ${shown.name}?`"
    description="It will be able to:"
    @close="emit('close')"
  >
    <PermissionList :plugin="shown" />
    <UiNotice tone="neutral" :icon="ShieldCheck">
      It runs in a sandbox, with no access to your files, the network or what your agents say.
    </UiNotice>
    <ActionError :action="approve" />
    <template #actions>
      <UiButton @click="emit('close')">Cancel</UiButton>
      <UiButton variant="primary" :pending="approve.pending" @click="approve.run()">
        Approve and turn on
      </UiButton>
    </template>
  </UiDialog>
</template>
