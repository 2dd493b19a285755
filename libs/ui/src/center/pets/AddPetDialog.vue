<script setup lang="ts">
import { FolderInput, Upload } from '@lucide/vue';
import type { ImportReport, InstalledPet } from '@open-pets/protocol';
import { shallowRef, useTemplateRef } from 'vue';
import ActionError from '../../controls/ActionError.vue';
import InlineForm from '../../controls/InlineForm.vue';
import UiButton from '../../controls/UiButton.vue';
import UiDialog from '../../controls/UiDialog.vue';
import UiNotice from '../../controls/UiNotice.vue';
import { toast } from '../../controls/toasts.ts';
import { call } from '../../host/api.ts';
import { useAction } from '../../host/use-action.ts';
import { t } from '../../language/translate.ts';
import { installWords } from './install-words.ts';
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
  if (!/^([a-z]:)?[/\\]/i.test(path)) throw new Error(t('pets.add.needsFullPath'));
  finish(await call('pets.install-local', { path, kind: /\.zip$/i.test(path) ? 'zip' : 'folder' }));
}

const importAll = useAction(async () => (report.value = await call('pets.import', {})));
</script>

<template>
  <UiDialog
    :title="t('pets.add.title')"
    :description="t('pets.add.formats')"
    @close="emit('close')"
  >
    <div class="drop" @dragover.prevent @drop.prevent="upload.run($event.dataTransfer?.files[0])">
      <UiButton
        variant="primary"
        :icon="Upload"
        :pending="upload.pending"
        @click="picker?.click()"
        >{{ t('pets.add.chooseZip') }}</UiButton
      >
      <span class="muted small">{{ t('pets.add.drop') }}</span>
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
      :label="t('pets.add.path')"
      :placeholder="t('pets.add.pathExample')"
      :maxlength="2048"
      :submit="t('pets.install.start')"
      :work="installPath"
    />

    <div class="row import">
      <p class="muted small">{{ t('pets.import.hint') }}</p>
      <UiButton :icon="FolderInput" :pending="importAll.pending" @click="importAll.run()">{{
        t('pets.import.start')
      }}</UiButton>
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
            ? t('pets.import.done', { names: report.imported.join(', ') })
            : t('pets.import.none')
        }}
      </p>
      <p v-for="({ name, reason }, index) in report.skipped" :key="index" class="small">
        {{ t('pets.import.skipped', { name, reason }) }}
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
