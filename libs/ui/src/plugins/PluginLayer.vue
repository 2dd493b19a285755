<!-- What plugins show, above the default pet's own bubble and never over it. -->
<script setup lang="ts">
import type { PluginValues } from '@open-pets/protocol';
import { computed } from 'vue';
import { ignoreRepeatClicks } from '../controls/double-click.ts';
import { call } from '../host/api.ts';
import { useHost } from '../host/store.ts';
import { attempt } from '../host/use-action.ts';
import BubbleCard from './layer/BubbleCard.vue';
import CardForm from './layer/CardForm.vue';
import LayerCard from './layer/LayerCard.vue';
import { useSounds } from './layer/use-sounds.ts';
import { useThemeReport } from './layer/use-theme-report.ts';
import { TONES } from './look.ts';

const host = useHost();
const { view } = host;
useSounds();
useThemeReport();

/** The most pressing first, and pinned panels last. */
const bubbles = computed(() =>
  view.plugins.plugins
    .flatMap((plugin) =>
      (plugin.surface?.bubbles.toReversed() ?? []).map((bubble) => ({ plugin, bubble })),
    )
    .sort(({ bubble: a }, { bubble: b }) => Number(a.pinned) - Number(b.pinned) || b.rank - a.rank),
);
const toasts = computed(() =>
  view.plugins.plugins.flatMap((plugin) =>
    (plugin.surface?.toasts ?? []).map((toast) => ({ plugin, toast })),
  ),
);
const asked = computed(() => {
  const { plugins, openForm } = view.plugins;
  const plugin = plugins.find(({ id }) => id === openForm?.pluginId);
  const command = plugin?.surface?.commands.find(({ id }) => id === openForm?.commandId);
  return plugin && command?.form && { plugin, command, form: command.form };
});

const closeForm = (): Promise<unknown> => call('plugins.close-form', {});

async function submitForm(values: PluginValues): Promise<void> {
  if (!view.plugins.openForm) return;
  await call('plugins.run', { ...view.plugins.openForm, values });
  await closeForm();
}
</script>

<template>
  <div
    v-if="asked || bubbles.length > 0 || toasts.length > 0"
    class="plugin-layer"
    :class="{ yielding: host.needsYou > 0 }"
    data-hit
    @click.capture="ignoreRepeatClicks"
  >
    <LayerCard
      v-if="asked"
      :key="`${asked.plugin.id} ${asked.command.id}`"
      :plugin-name="asked.plugin.name"
      :heading="asked.command.title"
      :icon="asked.plugin.icon"
      data-tone="accent"
      @close="attempt(closeForm())"
      @keydown.esc="attempt(closeForm())"
    >
      <CardForm :form="asked.form" :submit="submitForm" />
    </LayerCard>
    <p
      v-for="{ plugin, toast } in toasts"
      :key="`${plugin.id} ${toast.id}`"
      class="note"
      role="status"
      :data-tone="TONES[toast.tone]"
    >
      <strong>{{ plugin.name }}</strong> {{ toast.text }}
    </p>
    <BubbleCard
      v-for="{ plugin, bubble } in bubbles"
      :key="`${plugin.id} ${bubble.id}`"
      :plugin
      :bubble
    />
  </div>
</template>

<style scoped>
/* Reversed, so that the first card is next to the pet and the rest scroll away upwards. */
.plugin-layer {
  display: flex;
  overflow-y: auto;
  flex-direction: column-reverse;
  /* The session list shares the pet's window, and has the first claim on its room. */
  flex-shrink: 1000;
  gap: 6px;
  width: 260px;
  max-width: 100%;
  min-height: 0;
  max-height: 62dvh;
  margin-bottom: 6px;
  scrollbar-width: thin;
}
/* In a small window, plugins must not push a "needs you" out of sight. */
.yielding {
  max-height: clamp(60px, 100dvh - 270px, 40dvh);
}
.note {
  flex: none;
  padding: 6px 11px;
  border: 1px solid color-mix(in srgb, var(--tone) 35%, var(--surface));
  border-radius: var(--radius-large);
  background: var(--tone-soft);
  font-size: 12.5px;
  line-height: 1.35;
  overflow-wrap: anywhere;
}
.note strong {
  margin-right: 3px;
  color: var(--tone);
}
</style>
