<script setup lang="ts">
import { type PluginRow, canSendSessionNames, unapprovedOf } from '@open-pets/protocol';
import ConfirmDialog from '../../controls/ConfirmDialog.vue';
import UiNotice from '../../controls/UiNotice.vue';
import { call } from '../../host/api.ts';
import { t } from '../../language/translate.ts';
import PermissionList from './PermissionList.vue';

const props = defineProps<{ plugin: PluginRow }>();
defineEmits<{ close: [] }>();

/** Fixed when the dialog opens, so that what is approved is what was read. */
const shown = props.plugin;
const usesNetwork = shown.permissions.includes('network');
const approve = (): Promise<unknown> =>
  call('plugins.enable', { pluginId: shown.id, approved: unapprovedOf(shown) });
</script>

<template>
  <ConfirmDialog
    :title="t('plugins.approval.title', { name: shown.name })"
    :description="
      usesNetwork ? t('plugins.approval.sandboxWithNetwork') : t('plugins.approval.sandbox')
    "
    :confirm="t('plugins.approval.confirm')"
    variant="primary"
    :work="approve"
    @close="$emit('close')"
  >
    <UiNotice v-if="canSendSessionNames(shown.permissions)" tone="warning">
      {{ t('plugins.approval.sendsNames') }}
    </UiNotice>
    <h3>{{ t('plugins.approval.lead') }}</h3>
    <PermissionList :plugin="shown" tabindex="0" />
  </ConfirmDialog>
</template>
