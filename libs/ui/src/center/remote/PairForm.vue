<script setup lang="ts">
import type { Pairing } from '@open-pets/protocol';
import { ref } from 'vue';
import RowForm from '../../controls/RowForm.vue';
import TextField from '../../controls/TextField.vue';
import { call } from '../../host/api.ts';
import { t } from '../../language/translate.ts';

const emit = defineEmits<{ paired: [pairing: Pairing] }>();
const name = ref('');
const canSay = ref(false);

async function pair(): Promise<void> {
  emit('paired', await call('remote.pair', { name: name.value, canSay: canSay.value }));
  name.value = '';
  canSay.value = false;
}
</script>

<template>
  <RowForm class="pair" :submit="t('remote.pair.submit')" :work="pair">
    <TextField
      v-model="name"
      class="name"
      :label="t('remote.pair.name')"
      :placeholder="t('remote.pair.nameExample')"
    />
    <label class="speech"
      ><input v-model="canSay" type="checkbox" /> {{ t('remote.pair.allowSpeech') }}</label
    >
  </RowForm>
</template>

<style scoped>
.pair {
  padding: 16px;
}
.name {
  flex: 1 1 220px;
}
.speech {
  display: flex;
  align-items: center;
  gap: 4px;
  height: 34px;
  margin-inline: 8px;
}
</style>
