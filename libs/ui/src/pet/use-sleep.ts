import { ANIMATION_OF, type PetView } from '@open-pets/protocol';
import { type Ref, computed, ref, watch } from 'vue';
import { comesToRest } from '../sprite/animations.ts';
import { useTicker } from '../surface/use-ticker.ts';

const SLEEP_AFTER_MS = 60_000;

/** A pet with nothing new to show falls asleep: a still frame, and no timer at all. */
export function useSleep(pet: () => PetView): {
  resting: Readonly<Ref<boolean>>;
  asleep: Ref<boolean>;
  wake(): void;
} {
  const asleep = ref(false);
  const restingSince = ref(Date.now());
  const resting = computed(() => {
    const { reaction, bubble, needsYou } = pet();
    return comesToRest(ANIMATION_OF[reaction]) && !bubble && needsYou === 0;
  });

  function wake(): void {
    asleep.value = false;
    restingSince.value = Date.now();
  }

  watch([resting, () => pet().reaction, () => pet().cue], wake);
  useTicker(
    () => resting.value && restingSince.value + SLEEP_AFTER_MS,
    (bedtime) => {
      if (bedtime === false) return undefined;
      asleep.value = Date.now() >= bedtime;
      return asleep.value ? undefined : bedtime;
    },
  );
  return { resting, asleep, wake };
}
