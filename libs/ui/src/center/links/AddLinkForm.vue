<script setup lang="ts">
import { splitCommand } from '@open-pets/protocol';
import { ref } from 'vue';
import RowForm from '../../controls/RowForm.vue';
import TextField from '../../controls/TextField.vue';
import { call } from '../../host/api.ts';
import { t } from '../../language/translate.ts';

const EXAMPLE = { name: 'build', command: 'ssh build' };

const name = ref('');
const command = ref('');

async function add(): Promise<void> {
  const [program = '', ...args] = splitCommand(command.value);
  await call('links.add', { name: name.value, command: [program, ...args] });
  name.value = '';
  command.value = '';
}
</script>

<template>
  <RowForm class="add" :submit="t('links.add')" :work="add">
    <TextField v-model="name" class="name" :label="t('links.name')" :placeholder="EXAMPLE.name" />
    <TextField
      v-model="command"
      class="command"
      :label="t('links.command')"
      :placeholder="EXAMPLE.command"
    />
    <template #notes>
      <p class="muted small">{{ t('links.addHint') }}</p>
    </template>
  </RowForm>
</template>

<style scoped>
.add {
  padding: 16px;
}
.name {
  flex: 1 1 120px;
}
.command {
  flex: 3 1 220px;
}
</style>
