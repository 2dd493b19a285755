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
import PoolOrder from './PoolOrder.vue';
import SettingSwitch from './SettingSwitch.vue';
import SizeSetting from './SizeSetting.vue';

const { view } = useHost();

async function saveCatalogUrl(typed: string): Promise<void> {
  const catalogUrl = typed || DEFAULT_SETTINGS.catalogUrl;
  const problem = catalogAddressProblem(catalogUrl);
  if (problem) throw new Error(problem);
  await call('settings.update', { catalogUrl });
  toast('The catalog address is saved.');
}
</script>

<template>
  <PageSection title="Pet">
    <UiCard flush>
      <SizeSetting />
      <SettingSwitch
        name="speechEnabled"
        label="Speech"
        hint="Show what the pet has to say in a bubble."
      />
      <SettingSwitch
        name="hideWhenIdle"
        label="Hide when idle"
        hint="The pet leaves while there is nothing to show."
      />
      <SettingSwitch
        name="hideProjectNames"
        label="Hide project names"
        hint="Show only the agent’s name, as when you share your screen."
      />
    </UiCard>
  </PageSection>

  <PageSection title="Pool">
    <UiCard flush>
      <SettingSwitch
        name="petPoolEnabled"
        label="Pet pool"
        hint="Give each session a pet of its own, instead of one pet for all."
      />
      <PoolOrder v-if="view.settings.petPoolEnabled" />
    </UiCard>
  </PageSection>

  <PageSection title="Alerts">
    <UiCard flush>
      <SettingSwitch
        name="notificationsEnabled"
        label="Notifications"
        hint="One when an agent needs you, and one when its turn ends."
      />
      <SettingSwitch name="soundEnabled" label="Sound" hint="A short chime at the same moments.">
        <UiButton
          v-if="view.settings.soundEnabled"
          variant="ghost"
          small
          :icon="Volume2"
          label="Play the chime"
          @click="chime('waiting')"
        />
      </SettingSwitch>
      <SettingSwitch
        name="doNotDisturb"
        label="Do not disturb"
        hint="Silence every alert. The pet and the list stay true."
      />
    </UiCard>
    <AlertPermission />
  </PageSection>

  <PageSection title="Desktop">
    <UiCard flush>
      <SettingSwitch
        name="petConfinementEnabled"
        label="Keep pets in their terminal"
        hint="In the desktop app, a pet chosen for an agent stays inside that agent’s window."
      />
      <SettingSwitch
        name="startAtLogin"
        label="Start at login"
        hint="Start OpenPets when you log in to this computer."
      />
    </UiCard>
    <div v-if="desktop">
      <UiButton @click="attempt(call('host.reset-position', {}))">Reset pet positions</UiButton>
    </div>
  </PageSection>

  <PageSection title="Catalog">
    <UiCard>
      <InlineForm
        label="Catalog address"
        hint="Read only when you browse or install from the catalog. Empty it to go back to the default."
        :value="view.settings.catalogUrl"
        submit="Save"
        :work="saveCatalogUrl"
      />
    </UiCard>
  </PageSection>
</template>
