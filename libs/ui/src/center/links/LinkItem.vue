<script setup lang="ts">
import { type LinkView, joinCommand } from '@open-pets/protocol';
import { computed } from 'vue';
import UiButton from '../../controls/UiButton.vue';
import UiNotice from '../../controls/UiNotice.vue';
import UiPill from '../../controls/UiPill.vue';
import type { Tone } from '../../design/tone.ts';
import { call } from '../../host/api.ts';
import { useHost } from '../../host/store.ts';
import { attempt } from '../../host/use-action.ts';
import { type PageKey, t } from '../../language/translate.ts';

const LOOKS: Record<LinkView['state'], { tone: Tone; words: PageKey }> = {
  connecting: { tone: 'neutral', words: 'links.state.connecting' },
  connected: { tone: 'success', words: 'links.state.connected' },
  down: { tone: 'warning', words: 'links.state.down' },
  stopped: { tone: 'neutral', words: 'links.state.down' },
};

const { link } = defineProps<{ link: LinkView }>();
defineEmits<{ remove: [] }>();

const { view } = useHost();
const count = computed(() => view.sessions.filter(({ machine }) => machine === link.name).length);
</script>

<template>
  <div class="stack link" :data-link="link.name" :data-state="link.state">
    <div class="row">
      <div class="words">
        <h3 class="truncate">{{ link.name }}</h3>
        <p class="muted small">
          <code>{{ joinCommand(link.command) }}</code> · {{ t('links.sessions', { count }) }}
        </p>
      </div>
      <UiPill :tone="LOOKS[link.state].tone">{{ t(LOOKS[link.state].words) }}</UiPill>
      <UiButton
        small
        variant="danger"
        :label="t('links.removeNamed', { name: link.name })"
        @click="$emit('remove')"
        >{{ t('links.remove') }}</UiButton
      >
    </div>
    <UiNotice v-if="link.problem" tone="warning">
      {{ link.problem }}
      <template #actions>
        <UiButton
          small
          :label="t('links.retryNamed', { name: link.name })"
          @click="attempt(call('links.retry', { name: link.name }))"
          >{{ t('common.tryAgain') }}</UiButton
        >
      </template>
    </UiNotice>
  </div>
</template>

<style scoped>
.link {
  padding: 13px 16px;
}
.words {
  flex: 1 1 180px;
  min-width: 0;
}
code {
  white-space: normal;
  overflow-wrap: anywhere;
}
</style>
