<script setup lang="ts">
import type { Pairing } from '@open-pets/protocol';
import CopyBlock from '../../controls/CopyBlock.vue';
import UiButton from '../../controls/UiButton.vue';
import UiDialog from '../../controls/UiDialog.vue';

defineProps<{ pairing: Pairing }>();
defineEmits<{ close: [] }>();
</script>

<template>
  <UiDialog
    wide
    title="Set up the other machine"
    description="The token is shown only now. If you lose it, rotate it to get a new one."
    @close="$emit('close')"
  >
    <CopyBlock v-if="pairing.sshCommand" label="Here: open the tunnel" :text="pairing.sshCommand" />
    <CopyBlock label="There: set these before you start the agent" :text="pairing.environment" />
    <template #actions
      ><UiButton variant="primary" @click="$emit('close')">Done</UiButton></template
    >
  </UiDialog>
</template>
