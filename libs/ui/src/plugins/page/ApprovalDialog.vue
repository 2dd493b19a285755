<script setup lang="ts">
import { type PluginRow, canSendSessionNames, unapprovedOf } from '@open-pets/protocol';
import ActionError from '../../controls/ActionError.vue';
import UiButton from '../../controls/UiButton.vue';
import UiDialog from '../../controls/UiDialog.vue';
import UiNotice from '../../controls/UiNotice.vue';
import { call } from '../../host/api.ts';
import { useAction } from '../../host/use-action.ts';
import { t } from '../../language/translate.ts';
import PermissionList from './PermissionList.vue';

const props = defineProps<{ plugin: PluginRow }>();
const emit = defineEmits<{ close: [] }>();

/** Fixed when the dialog opens, so that what is approved is what was read. */
const shown = props.plugin;
const usesNetwork = shown.permissions.includes('network');
const approve = useAction(async () => {
  await call('plugins.enable', { pluginId: shown.id, approved: unapprovedOf(shown) });
  emit('close');
});
</script>

<template>
  <UiDialog
    :title="t('plugins.approval.title', { name: shown.name })"
    :description="
      usesNetwork ? t('plugins.approval.sandboxWithNetwork') : t('plugins.approval.sandbox')
    "
    @close="emit('close')"
  >
    <UiNotice v-if="canSendSessionNames(shown.permissions)" tone="warning">
      {{ t('plugins.approval.sendsNames') }}
    </UiNotice>
    <h3>{{ t('plugins.approval.lead') }}</h3>
    <PermissionList :plugin="shown" tabindex="0" />
    <ActionError :action="approve" />
    <template #actions>
      <UiButton @click="emit('close')">{{ t('common.cancel') }}</UiButton>
      <UiButton variant="primary" :pending="approve.pending" @click="approve.run()">
        {{ t('plugins.approval.confirm') }}
      </UiButton>
    </template>
  </UiDialog>
</template>
