<!-- One pet in a transparent window of the desktop shell. A click shows the session list. -->
<script setup lang="ts">
import { SlidersHorizontal } from '@lucide/vue';
import { computed, ref, useTemplateRef } from 'vue';
import { chime } from '../alerts/chime.ts';
import ToastRegion from '../controls/ToastRegion.vue';
import UiButton from '../controls/UiButton.vue';
import { toast } from '../controls/toasts.ts';
import HostGate from '../host/HostGate.vue';
import { desktop } from '../host/desktop.ts';
import { openPage } from '../host/open-page.ts';
import { useHost } from '../host/store.ts';
import { attempt } from '../host/use-action.ts';
import { t } from '../language/translate.ts';
import SessionList from '../sessions/SessionList.vue';
import PetActor from './PetActor.vue';
import { useDrag } from './use-drag.ts';
import { TITLE_STRIP, useHitAreas } from './use-hit-areas.ts';
import { useMotion } from './use-motion.ts';

/** A larger pet would leave the list no room in the window. */
const MAX_SCALE_UNDER_LIST = 0.9;

const { petId } = defineProps<{ petId: string }>();
const host = useHost();
const listOpen = ref(false);
const actor = useTemplateRef('actor');
const drag = useDrag(() => (listOpen.value = !listOpen.value));

const pet = computed(() => host.view.stage.find((entry) => entry.petId === petId));
const scale = computed(() =>
  Math.min(host.view.settings.petScale, listOpen.value ? MAX_SCALE_UNDER_LIST : Infinity),
);
/** The default pet answers for everyone; any other lists only its own sessions. */
const sessions = computed(() =>
  host.view.sessions.filter((session) => pet.value?.isDefault || session.petId === petId),
);
const { pose, handlers: hover } = useMotion(() => ({
  pet: actor.value ? pet.value : undefined,
  listOpen: listOpen.value,
  isAwakeAtRest: actor.value?.isAwakeAtRest ?? false,
}));

function openControlCenter(): void {
  if (desktop) desktop.openControlCenter();
  else void attempt(openPage('control-center'));
}

document.title = `OpenPets pet: ${petId}`;
if (desktop) useHitAreas(desktop);
desktop?.onNotice((text) => toast(text, 'warning'));
desktop?.onShowList((reason) => {
  listOpen.value = true;
  toast(reason, 'warning');
});
host.onSignal((signal) => {
  if (desktop && signal.kind === 'alert' && signal.sound && pet.value?.isDefault)
    chime(signal.tone);
});
</script>

<template>
  <div class="pet-window" @contextmenu.prevent="desktop?.showMenu()">
    <HostGate>
      <PetActor
        v-if="pet && (listOpen || !pet.hidden)"
        ref="actor"
        class="pet"
        :style="{ paddingTop: `${TITLE_STRIP}px` }"
        :pet
        :scale
        :pose
        :body="{ ...drag, ...hover, 'aria-expanded': listOpen }"
      >
        <ToastRegion />
        <div v-if="listOpen" class="framed panel" data-hit>
          <div class="panel-head">
            <strong>{{
              sessions.length > 0 ? t('sessions.title') : t('sessions.none.title')
            }}</strong>
            <UiButton
              variant="ghost"
              small
              :icon="SlidersHorizontal"
              :label="t('pet.controlCenter')"
              @click="openControlCenter"
            />
          </div>
          <div v-if="sessions.length > 0" class="panel-list"><SessionList :sessions keyless /></div>
        </div>
      </PetActor>
      <ToastRegion v-else class="alone" />
    </HostGate>
  </div>
</template>

<style>
/* With a dark colour scheme the browser would paint an opaque backdrop of its own. */
:root:has(.pet-window) {
  overflow: hidden;
  color-scheme: normal;
}
body:has(.pet-window) {
  background: transparent;
  user-select: none;
}
</style>

<style scoped>
.pet {
  height: 100dvh;
  margin: 0 auto;
}
.panel {
  display: flex;
  overflow: hidden;
  flex-direction: column;
  width: 300px;
  min-height: 0;
  margin: 4px 0 6px;
  border-color: var(--border-strong);
}
.panel-head {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: 4px 8px 4px 12px;
  font-size: 13px;
}
.panel-list {
  overflow-y: auto;
  border-top: 1px solid var(--border);
  scrollbar-width: thin;
}
.panel-list .sessions {
  border: 0;
  border-radius: 0;
}
.pet-window :deep(.toasts) {
  position: static;
}
.alone {
  align-items: end;
  height: 100dvh;
}
.pet-window :deep(.toast) {
  margin-bottom: 4px;
  box-shadow: none;
}
.pet-window :deep(.gate) {
  align-items: end;
  padding: 8px;
}
</style>
