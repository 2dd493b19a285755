<script setup lang="ts">
import type { Pairing } from '@open-pets/protocol';
import CopyBlock from '../../controls/CopyBlock.vue';
import UiButton from '../../controls/UiButton.vue';
import UiDialog from '../../controls/UiDialog.vue';
import { t } from '../../language/translate.ts';

defineProps<{ pairing: Pairing }>();
defineEmits<{ close: [] }>();
</script>

<template>
  <UiDialog
    wide
    :title="t('remote.setup.title')"
    :description="t('remote.setup.once')"
    @close="$emit('close')"
  >
    <CopyBlock
      v-if="pairing.sshCommand"
      :label="t('remote.setup.here')"
      :text="pairing.sshCommand"
    />
    <CopyBlock :label="t('remote.setup.there')" :text="pairing.environment" />
    <template #actions
      ><UiButton variant="primary" @click="$emit('close')">{{
        t('remote.setup.done')
      }}</UiButton></template
    >
  </UiDialog>
</template>
