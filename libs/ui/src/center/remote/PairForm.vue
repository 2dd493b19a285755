<script setup lang="ts">
import type { Pairing } from '@open-pets/protocol';
import { ref } from 'vue';
import ActionError from '../../controls/ActionError.vue';
import UiButton from '../../controls/UiButton.vue';
import UiField from '../../controls/UiField.vue';
import { call } from '../../host/api.ts';
import { useAction } from '../../host/use-action.ts';
import { t } from '../../language/translate.ts';

const emit = defineEmits<{ paired: [pairing: Pairing] }>();
const name = ref('');
const canSay = ref(false);

const pair = useAction(async () => {
  emit('paired', await call('remote.pair', { name: name.value, canSay: canSay.value }));
  name.value = '';
  canSay.value = false;
});
</script>

<template>
  <form class="stack pair" @submit.prevent="pair.run()">
    <div class="row">
      <UiField v-slot="{ control }" class="name" :label="t('remote.pair.name')">
        <input
          v-bind="control"
          v-model.trim="name"
          required
          :placeholder="t('remote.pair.nameExample')"
          autocomplete="off"
        />
      </UiField>
      <label class="speech"
        ><input v-model="canSay" type="checkbox" /> {{ t('remote.pair.allowSpeech') }}</label
      >
      <UiButton type="submit" variant="primary" :pending="pair.pending">{{
        t('remote.pair.submit')
      }}</UiButton>
    </div>
    <ActionError :action="pair" />
  </form>
</template>

<style scoped>
.pair {
  padding: 16px;
}
.row {
  align-items: end;
  justify-content: space-between;
  gap: 8px 16px;
}
.name {
  flex: 1 1 220px;
}
.speech {
  display: flex;
  align-items: center;
  gap: 4px;
  height: 34px;
}
</style>
