<!-- The pet page in a browser: every pet, and the sessions below them. -->
<script setup lang="ts">
import { PictureInPicture2, SlidersHorizontal } from '@lucide/vue';
import AlertPermission from '../alerts/AlertPermission.vue';
import QuietToggle from '../alerts/QuietToggle.vue';
import { useBrowserAlerts } from '../alerts/use-alerts.ts';
import { useTabBadge } from '../alerts/use-tab-badge.ts';
import BrandMark from '../controls/BrandMark.vue';
import EmptyState from '../controls/EmptyState.vue';
import ToastRegion from '../controls/ToastRegion.vue';
import UiButton from '../controls/UiButton.vue';
import HostGate from '../host/HostGate.vue';
import HostProblems from '../host/HostProblems.vue';
import { openPage } from '../host/open-page.ts';
import { useHost } from '../host/store.ts';
import { attempt } from '../host/use-action.ts';
import { useStandby } from '../host/use-standby.ts';
import { t } from '../language/translate.ts';
import NoSessions from '../sessions/NoSessions.vue';
import SessionList from '../sessions/SessionList.vue';
import { useSurface } from '../surface/surface.ts';
import CommandMenu from './CommandMenu.vue';
import PetStage from './PetStage.vue';
import { usePopOut } from './use-pop-out.ts';

const { view } = useHost();
const { supported, popup, open } = usePopOut();
const { visible } = useSurface();
useStandby(() => visible.value || popup.value !== undefined);
useBrowserAlerts();
useTabBadge();
</script>

<template>
  <HostGate>
    <header>
      <h1><BrandMark /></h1>
      <CommandMenu />
      <QuietToggle />
      <UiButton v-if="supported && !popup" :icon="PictureInPicture2" @click="attempt(open())">
        <span class="wide-only">{{ t('pet.popOut') }}</span>
      </UiButton>
      <UiButton :icon="SlidersHorizontal" @click="attempt(openPage('control-center'))">
        <span class="wide-only">{{ t('pet.controlCenter') }}</span>
      </UiButton>
    </header>

    <main class="stack">
      <div class="stack column notices"><AlertPermission /></div>
      <EmptyState v-if="popup" :icon="PictureInPicture2" :title="t('pet.poppedOut.title')">
        {{ t('pet.poppedOut.body') }}
        <template #actions
          ><UiButton @click="popup.close()">{{ t('pet.poppedOut.back') }}</UiButton></template
        >
      </EmptyState>
      <template v-else>
        <PetStage />
        <div class="stack column">
          <HostProblems />
          <SessionList v-if="view.sessions.length > 0" :sessions="view.sessions" />
          <NoSessions v-else @connect="attempt(openPage('control-center', '#/integrations'))" />
        </div>
      </template>
    </main>
  </HostGate>
  <ToastRegion v-if="!popup" />
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 12px 16px;
}
h1 {
  flex: 1;
}
main {
  gap: 20px;
  padding: clamp(0px, 12vh - 64px, 72px) 16px 32px;
}
/* Notices take the room that is otherwise left empty above the pets. */
main:has(.notices > *) {
  gap: 8px;
  padding-top: 0;
}
.notices:not(:has(*)) {
  display: none;
}
.column {
  width: min(100%, 600px);
  margin: 0 auto;
}

@media (max-width: 480px) {
  header .button {
    gap: 0;
    width: 34px;
    padding: 0;
  }
  .wide-only {
    overflow: hidden;
    width: 0;
  }
}
</style>
