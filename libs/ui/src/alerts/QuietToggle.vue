<!-- "Do not disturb": one button that switches it, and one that sets it for a time. -->
<script setup lang="ts">
import { Bell, BellOff, Timer } from '@lucide/vue';
import { DropdownMenuItem, DropdownMenuLabel } from 'reka-ui';
import { computed } from 'vue';
import UiButton from '../controls/UiButton.vue';
import UiMenu from '../controls/UiMenu.vue';
import { useHost } from '../host/store.ts';
import { updateSettings } from '../host/update-settings.ts';
import { language, t } from '../language/translate.ts';

const CHOICES_IN_MINUTES = [15, 30, 60, 120, 480];

const { view } = useHost();

const isTimed = computed(() => view.settings.doNotDisturb && view.settings.quietUntil > 0);
const heading = computed(() => {
  if (!isTimed.value) return t('sessions.quiet.timed');
  const end = new Date(view.settings.quietUntil);
  const weekday = end.toDateString() === new Date().toDateString() ? undefined : 'short';
  const time = end.toLocaleString(language.value, { weekday, hour: 'numeric', minute: '2-digit' });
  return t('sessions.quiet.until', { time });
});

function lengthWords(minutes: number): string {
  const [count, unit] = minutes < 60 ? [minutes, 'minute'] : [minutes / 60, 'hour'];
  return count.toLocaleString(language.value, { style: 'unit', unit, unitDisplay: 'long' });
}

function quietFor(minutes: number): Promise<void> {
  return updateSettings({ doNotDisturb: true, quietUntil: Date.now() + minutes * 60_000 });
}
</script>

<template>
  <div class="quiet">
    <UiButton
      :variant="view.settings.doNotDisturb ? 'primary' : 'ghost'"
      :icon="view.settings.doNotDisturb ? BellOff : Bell"
      :label="t('sessions.quiet.toggle')"
      :aria-pressed="view.settings.doNotDisturb"
      @click="updateSettings({ doNotDisturb: !view.settings.doNotDisturb })"
    />
    <UiMenu :variant="isTimed ? 'primary' : 'ghost'" :icon="Timer" :label="heading">
      <DropdownMenuLabel class="menu-label muted">{{ heading }}</DropdownMenuLabel>
      <DropdownMenuItem
        v-for="minutes in CHOICES_IN_MINUTES"
        :key="minutes"
        class="menu-item"
        @select="quietFor(minutes)"
      >
        {{ lengthWords(minutes) }}
      </DropdownMenuItem>
    </UiMenu>
  </div>
</template>

<style scoped>
.quiet {
  display: flex;
  gap: 2px;
}
</style>
