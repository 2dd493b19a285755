<script setup lang="ts">
import { Volume2 } from '@lucide/vue';
import { DEFAULT_SETTINGS, catalogAddressProblem } from '@open-pets/protocol';
import AlertPermission from '../../alerts/AlertPermission.vue';
import { chime } from '../../alerts/chime.ts';
import InlineForm from '../../controls/InlineForm.vue';
import PageSection from '../../controls/PageSection.vue';
import UiButton from '../../controls/UiButton.vue';
import UiCard from '../../controls/UiCard.vue';
import { toast } from '../../controls/toasts.ts';
import { call } from '../../host/api.ts';
import { desktop } from '../../host/desktop.ts';
import { useHost } from '../../host/store.ts';
import { attempt } from '../../host/use-action.ts';
import { t } from '../../language/translate.ts';
import LanguageSetting from './LanguageSetting.vue';
import DesktopSettings from './DesktopSettings.vue';
import PoolOrder from './PoolOrder.vue';
import SettingSwitch from './SettingSwitch.vue';
import SizeSetting from './SizeSetting.vue';

const { view } = useHost();

async function saveCatalogUrl(typed: string): Promise<void> {
  const catalogUrl = typed || DEFAULT_SETTINGS.catalogUrl;
  const problem = catalogAddressProblem(catalogUrl);
  if (problem) throw new Error(problem);
  await call('settings.update', { catalogUrl });
  toast(t('settings.catalog.saved'));
}
</script>

<template>
  <UiCard flush><LanguageSetting /></UiCard>

  <PageSection :title="t('settings.pet')">
    <UiCard flush>
      <SizeSetting />
      <SettingSwitch name="speechEnabled" />
      <SettingSwitch name="hideWhenIdle" />
      <SettingSwitch name="hideProjectNames" />
    </UiCard>
  </PageSection>

  <PageSection :title="t('settings.pool.title')">
    <UiCard flush>
      <SettingSwitch name="petPoolEnabled" />
      <PoolOrder v-if="view.settings.petPoolEnabled" />
    </UiCard>
  </PageSection>

  <PageSection :title="t('settings.alerts')">
    <UiCard flush>
      <SettingSwitch name="notificationsEnabled" />
      <SettingSwitch name="soundEnabled">
        <UiButton
          v-if="view.settings.soundEnabled"
          variant="ghost"
          small
          :icon="Volume2"
          :label="t('settings.sound.play')"
          @click="chime('waiting')"
        />
      </SettingSwitch>
      <SettingSwitch name="doNotDisturb" />
    </UiCard>
    <AlertPermission />
  </PageSection>

  <PageSection :title="t('settings.desktop')">
    <UiCard flush>
      <DesktopSettings />
      <SettingSwitch name="petConfinementEnabled" />
      <SettingSwitch name="startAtLogin" />
    </UiCard>
    <div v-if="desktop">
      <UiButton @click="attempt(call('host.reset-position', {}))">{{
        t('settings.resetPositions')
      }}</UiButton>
    </div>
  </PageSection>

  <PageSection :title="t('settings.catalog.title')">
    <UiCard>
      <InlineForm
        :label="t('settings.catalog.label')"
        :hint="t('settings.catalog.hint')"
        :value="view.settings.catalogUrl"
        :submit="t('common.save')"
        :work="saveCatalogUrl"
      />
    </UiCard>
  </PageSection>
</template>
