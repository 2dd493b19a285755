<script setup lang="ts">
import { FolderInput, Upload } from '@lucide/vue';
import { type ImportReport, type InstalledPet, installWords } from '@open-pets/protocol';
import { shallowRef, useTemplateRef } from 'vue';
import ActionError from '../../controls/ActionError.vue';
import InlineForm from '../../controls/InlineForm.vue';
import UiButton from '../../controls/UiButton.vue';
import UiDialog from '../../controls/UiDialog.vue';
import UiNotice from '../../controls/UiNotice.vue';
import { toast } from '../../controls/toasts.ts';
import { call } from '../../host/api.ts';
import { useAction } from '../../host/use-action.ts';
import { installZip } from './install-zip.ts';

const emit = defineEmits<{ close: [] }>();
const picker = useTemplateRef('picker');
const report = shallowRef<ImportReport>();

function finish(installed: InstalledPet): void {
  toast(installWords(installed));
  emit('close');
}

const upload = useAction(async (file: File | undefined) => {
  // Otherwise choosing the same file again, once mended, would not count as a change.
  if (picker.value) picker.value.value = '';
  if (file) finish(await installZip(file));
});

async function installPath(path: string): Promise<void> {
  if (!/^([a-z]:)?[/\\]/i.test(path))
    throw new Error('Give the full path, from the top folder and without ~.');
  finish(await call('pets.install-local', { path, kind: /\.zip$/i.test(path) ? 'zip' : 'folder' }));
}

const importAll = useAction(async () => (report.value = await call('pets.import', {})));
</script>

<template>
  <UiDialog
    title="Add a pet"
    description="Any pack in the Codex or Petdex format works."
    @close="emit('close')"
  >
    <div class="drop" @dragover.prevent @drop.prevent="upload.run($event.dataTransfer?.files[0])">
      <UiButton variant="primary" :icon="Upload" :pending="upload.pending" @click="picker?.click()"
        >Choose a zip…</UiButton
      >
      <span class="muted small">or drop one here</span>
      <input
        ref="picker"
        type="file"
        accept=".zip"
        hidden
        @change="upload.run(picker?.files?.[0])"
      />
    </div>
    <ActionError :action="upload" />

    <InlineForm
      label="Folder or zip on this computer"
      placeholder="/full/path/to/pet"
      :maxlength="2048"
      submit="Install"
      :work="installPath"
    />

    <div class="row import">
      <p class="muted small">Copy the pets that Codex, Petdex or the OpenPets app already has.</p>
      <UiButton :icon="FolderInput" :pending="importAll.pending" @click="importAll.run()"
        >Import</UiButton
      >
    </div>
    <ActionError :action="importAll" />
    <UiNotice
      v-if="report && !importAll.error"
      :tone="report.imported.length > 0 ? 'success' : 'neutral'"
      role="status"
    >
      <p>
        {{
          report.imported.length > 0
            ? `Imported ${report.imported.join(', ')}.`
            : 'No new pets were found.'
        }}
      </p>
      <p v-for="({ name, reason }, index) in report.skipped" :key="index" class="small">
        Skipped {{ name }}: {{ reason }}
      </p>
    </UiNotice>
  </UiDialog>
</template>

<style scoped>
.drop {
  display: grid;
  justify-items: center;
  gap: 6px;
  padding: 26px 16px 20px;
  border: 1.5px dashed var(--border-strong);
  border-radius: var(--radius-large);
}
.import {
  padding-top: 14px;
  border-top: 1px solid var(--border);
}
.import p {
  flex: 1 1 180px;
}
</style>
