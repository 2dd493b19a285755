<!-- One pet of the stage, with its bubble, badge and label. The slot goes above the bubble. -->
<script setup lang="ts">
import { ANIMATION_OF, type PetView, type PluginPetEvent, type Pose } from '@open-pets/protocol';
import { type ButtonHTMLAttributes, computed, watch } from 'vue';
import { call } from '../host/api.ts';
import { useHost } from '../host/store.ts';
import { attempt } from '../host/use-action.ts';
import { t } from '../language/translate.ts';
import PluginLayer from '../plugins/PluginLayer.vue';
import { jumpTo } from '../sessions/jump.ts';
import { needsYouText } from '../sessions/state-look.ts';
import PetSprite from '../sprite/PetSprite.vue';
import PetLabel from './PetLabel.vue';
import SpeechBubble from './SpeechBubble.vue';
import { DOING } from './reaction-words.ts';
import { useSleep } from './use-sleep.ts';

/** On a smaller pet the words would cover its face, so the badge is only the count. */
const WORDED_BADGE_SCALE = 0.65;

const { pet, pose = {} } = defineProps<{
  pet: PetView;
  scale: number;
  /** A pet that is on the move runs, whatever its reaction. */
  pose?: Pose;
  /** For the button that is the pet's body. Unless they say otherwise, a click jumps. */
  body?: ButtonHTMLAttributes;
}>();

const host = useHost();
const { resting, asleep, wake } = useSleep(() => pet);
const name = computed(() => host.petsById.get(pet.petId)?.displayName ?? pet.petId);
const session = computed(() => host.view.sessions.find(({ id }) => id === pet.sessionIds[0]));
const animation = computed(() => {
  if (pose.heading) return `running-${pose.heading}` as const;
  return asleep.value ? 'asleep' : ANIMATION_OF[pet.reaction];
});

watch([() => pose.heading, () => pose.gaze], wake);
defineExpose({ isAwakeAtRest: computed(() => resting.value && !asleep.value) });

function tellPlugins(event: PluginPetEvent): void {
  if (host.view.plugins.plugins.length === 0) return;
  void attempt(call('plugins.pet-event', { event, petId: pet.petId }));
}

function jump(): void {
  if (session.value) void jumpTo(session.value.id);
}
</script>

<template>
  <div
    class="actor"
    role="group"
    :aria-label="name"
    :data-pet="pet.petId"
    :data-reaction="pet.reaction"
    :data-needs-you="pet.needsYou"
    :data-asleep="asleep || undefined"
  >
    <slot />
    <PluginLayer v-if="pet.isDefault" />
    <div class="speech" aria-live="polite">
      <SpeechBubble v-if="pet.bubble" :bubble="pet.bubble" />
    </div>
    <div class="figure" data-hit @pointerenter="wake">
      <button
        class="body"
        :aria-label="
          t('pet.described', { name, doing: t(DOING[asleep ? 'asleep' : pet.reaction]) })
        "
        v-bind="body ?? { onClick: jump }"
        @click="$event.defaultPrevented || tellPlugins('pet:clicked')"
        @dblclick="tellPlugins('pet:doubleClicked')"
      >
        <PetSprite
          :pet-id="pet.petId"
          :scale
          :animation
          :gaze="pose.gaze"
          :cue="`${pet.reaction} ${pet.cue}`"
          stand-in
          on-stage
        />
      </button>
      <span v-if="asleep" class="snore" aria-hidden="true">z<sup>z</sup></span>
      <button
        v-if="pet.needsYou > 0"
        class="badge"
        :aria-label="needsYouText(pet.needsYou)"
        :title="t('pet.jumpToLongest')"
        data-badge
        data-hit
        @click="jump"
      >
        {{ scale < WORDED_BADGE_SCALE ? pet.needsYou : needsYouText(pet.needsYou) }}
      </button>
    </div>
    <PetLabel :name :session :others="pet.sessionIds.length - 1" />
  </div>
</template>

<style scoped>
.actor {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: flex-end;
  min-width: 0;
  max-width: 300px;
}
.speech {
  display: flex;
  justify-content: center;
  max-width: 100%;
}
/* A picture gives way when a window is short of room. Words never do. */
.speech:has(img) {
  min-height: 0;
}
.figure {
  position: relative;
}
.body {
  display: block;
  border-radius: var(--radius-large);
  outline-offset: -2px;
  touch-action: none;
}
.badge {
  position: absolute;
  top: 2px;
  left: 0;
  min-width: 24px;
  height: 24px;
  padding: 0 8px;
  border-radius: 12px;
  background: var(--attention);
  color: var(--on-attention);
  font-size: 12px;
  font-weight: 700;
  white-space: nowrap;
  text-align: center;
}
.snore {
  position: absolute;
  top: 8%;
  right: 6%;
  color: var(--accent);
  font-size: 17px;
  font-weight: 750;
  line-height: 1;
  rotate: 8deg;
  pointer-events: none;
}
</style>
