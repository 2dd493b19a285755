<script setup lang="ts">
import type { BubbleAnswer, PluginBubble, PluginForm, PluginRow } from '@open-pets/protocol';
import UiButton from '../../controls/UiButton.vue';
import { call } from '../../host/api.ts';
import { attempt } from '../../host/use-action.ts';
import { t } from '../../language/translate.ts';
import { COLOURS, TONES } from '../look.ts';
import AssetPicture from './AssetPicture.vue';
import CardForm from './CardForm.vue';
import HudMeter from './HudMeter.vue';
import LayerCard from './LayerCard.vue';
import { spansOf } from './markdown.ts';

const { plugin, bubble } = defineProps<{ plugin: PluginRow; bubble: PluginBubble }>();

function send(answer: BubbleAnswer): Promise<unknown> {
  return call('plugins.answer', { pluginId: plugin.id, bubbleId: bubble.id, answer });
}

function withLabels(form: PluginForm): PluginForm {
  const label = t('plugins.form.answer');
  return { ...form, fields: form.fields.map((field) => ({ label, ...field })) };
}

const close = (): Promise<void> => attempt(send({ kind: 'close' }));
</script>

<template>
  <LayerCard
    :plugin-name="plugin.name"
    :heading="bubble.heading"
    :icon="bubble.icon ?? plugin.icon"
    :accented="bubble.alert"
    :role="bubble.alert ? 'alert' : undefined"
    :data-tone="COLOURS.get(bubble.accent) ?? TONES[bubble.tone]"
    :data-plugin-bubble="plugin.id"
    @close="close"
    @click="bubble.closesOnClick && close()"
  >
    <AssetPicture v-if="bubble.picture" class="picture" :asset="bubble.picture" />
    <p v-if="bubble.text" class="words line" dir="auto">{{ bubble.text }}</p>
    <p v-if="bubble.markdown" class="words" dir="auto">
      <component
        :is="tag"
        v-for="({ tag, text }, index) in spansOf(bubble.markdown)"
        :key="index"
        >{{ text }}</component
      >
    </p>
    <div v-if="bubble.meters.length > 0" class="row meters">
      <HudMeter v-for="(meter, index) in bubble.meters" :key="index" :meter />
    </div>
    <CardForm
      v-if="bubble.input"
      :form="withLabels(bubble.input)"
      :submit="(values) => send({ kind: 'submit', values })"
    />
    <div v-if="bubble.actions.length > 0" class="row actions">
      <UiButton
        v-for="{ id, label, style } in bubble.actions"
        :key="id"
        class="action"
        small
        :variant="style === 'default' ? 'secondary' : style"
        @click.stop="attempt(send({ kind: 'action', actionId: id }))"
      >
        <span class="truncate">{{ label }}</span>
      </UiButton>
    </div>
  </LayerCard>
</template>

<style scoped>
.picture {
  align-self: center;
  height: 96px;
  border-radius: 7px;
}
.words {
  white-space: pre-line;
}
.line {
  font-size: 13.5px;
  font-weight: 550;
}
h3 + .line {
  font-weight: inherit;
}
.meters {
  align-items: end;
  gap: 6px 12px;
}
.actions {
  gap: 6px;
  margin-top: 4px;
}
.actions .action {
  flex: 1 1 auto;
  max-width: 100%;
}
</style>
