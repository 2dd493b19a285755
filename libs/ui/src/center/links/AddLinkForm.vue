<script setup lang="ts">
import { splitCommand } from '@open-pets/protocol';
import { ref } from 'vue';
import ActionError from '../../controls/ActionError.vue';
import UiButton from '../../controls/UiButton.vue';
import UiField from '../../controls/UiField.vue';
import { call } from '../../host/api.ts';
import { useAction } from '../../host/use-action.ts';
import { t } from '../../language/translate.ts';

const EXAMPLE = { name: 'build', command: 'ssh build' };

const name = ref('');
const command = ref('');

const add = useAction(async () => {
  const [program = '', ...args] = splitCommand(command.value);
  await call('links.add', { name: name.value, command: [program, ...args] });
  name.value = '';
  command.value = '';
});
</script>

<template>
  <form class="stack add" @submit.prevent="add.run()">
    <div class="row">
      <UiField v-slot="{ control }" class="name" :label="t('links.name')">
        <input
          v-bind="control"
          v-model.trim="name"
          required
          :placeholder="EXAMPLE.name"
          spellcheck="false"
          autocomplete="off"
        />
      </UiField>
      <UiField v-slot="{ control }" class="command" :label="t('links.command')">
        <input
          v-bind="control"
          v-model.trim="command"
          required
          :placeholder="EXAMPLE.command"
          spellcheck="false"
          autocomplete="off"
        />
      </UiField>
      <UiButton type="submit" variant="primary" :pending="add.pending">{{
        t('links.add')
      }}</UiButton>
    </div>
    <p class="muted small">{{ t('links.addHint') }}</p>
    <ActionError :action="add" />
  </form>
</template>

<style scoped>
.add {
  padding: 16px;
}
.row {
  align-items: end;
}
.name {
  flex: 1 1 120px;
}
.command {
  flex: 3 1 220px;
}
</style>
