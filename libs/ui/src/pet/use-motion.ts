import type { PetView, Pose } from '@open-pets/protocol';
import { type ButtonHTMLAttributes, type Ref, ref, watchEffect } from 'vue';
import { desktop } from '../host/desktop.ts';
import { useHost } from '../host/store.ts';
import { canGaze } from '../sprite/animations.ts';
import { useSurface } from '../surface/surface.ts';

interface Situation {
  /** Absent while none is drawn. */
  pet: PetView | undefined;
  listOpen: boolean;
  isAwakeAtRest: boolean;
}

/** The shell moves the window. The page tells it when it may, and learns which pose goes with it. */
export function useMotion(situation: () => Situation): {
  pose: Ref<Pose>;
  handlers: ButtonHTMLAttributes;
} {
  const host = useHost();
  const { reducedMotion } = useSurface();
  const pose = ref<Pose>({});
  const hovered = ref(false);
  let told: string | undefined;

  desktop?.onPose((next) => (pose.value = next));
  watchEffect(() => {
    const { pet, listOpen, isAwakeAtRest } = situation();
    const layout = pet && host.petsById.get(pet.petId)?.layout;
    const stance = {
      staysPut: pet?.needsYou !== 0 || listOpen || reducedMotion.value,
      isIdle: pet?.reaction === 'idle' && !pet.bubble && !hovered.value,
      watchesPointer: isAwakeAtRest && !reducedMotion.value && !!layout && canGaze(layout),
    };
    if (JSON.stringify(stance) !== told) desktop?.setStance(stance);
    told = JSON.stringify(stance);
  });

  const handlers: ButtonHTMLAttributes = {
    onPointerenter() {
      hovered.value = true;
      desktop?.hover();
    },
    onPointerleave: () => (hovered.value = false),
  };
  return { pose, handlers };
}
