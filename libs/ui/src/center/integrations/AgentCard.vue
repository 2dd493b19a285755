<script setup lang="ts">
import type { IntegrationCard } from '@open-pets/protocol';
import { computed } from 'vue';
import UiButton from '../../controls/UiButton.vue';
import UiCard from '../../controls/UiCard.vue';
import UiPill from '../../controls/UiPill.vue';
import RichMessage from '../../language/RichMessage.vue';
import { t, translateDescription } from '../../language/translate.ts';
import ElapsedTime from '../../sessions/ElapsedTime.vue';
import FindingList from './FindingList.vue';
import { STATUS_LOOKS, type SetupAction, actionWords, nameOf } from './wording.ts';

const { card } = defineProps<{ card: IntegrationCard }>();
defineEmits<{ plan: [action: SetupAction]; details: [] }>();

const concerns = computed(() =>
  ['error', 'warning'].flatMap((wanted) => card.findings.filter(({ level }) => level === wanted)),
);
const presence = computed(() => {
  if (!card.agentFound) return t('integrations.card.notFound');
  return card.agentVersion
    ? t('integrations.card.version', { version: card.agentVersion })
    : t('integrations.card.found');
});
</script>

<template>
  <UiCard
    class="stack agent"
    role="group"
    :aria-label="nameOf(card)"
    :data-integration="card.id"
    :data-status="card.status"
  >
    <div class="head">
      <div class="name">
        <h3>{{ card.name }}</h3>
        <p class="muted small truncate">{{ presence }}</p>
        <p v-if="card.profile" class="muted small">
          {{ t('integrations.card.profile', { profile: card.profile }) }}
        </p>
      </div>
      <UiPill :tone="STATUS_LOOKS[card.status].tone">{{
        t(STATUS_LOOKS[card.status].label)
      }}</UiPill>
    </div>
    <p class="small">{{ translateDescription(card.summary) }}</p>
    <template v-if="concerns.length > 0">
      <FindingList :findings="concerns.slice(0, 1)" />
      <p v-if="concerns.length > 1" class="muted small">
        {{ t('integrations.card.moreFindings', { count: concerns.length - 1 }) }}
      </p>
    </template>
    <p v-else-if="card.reason && card.status !== 'missing'" class="muted small">
      {{ card.reason }}
    </p>

    <div class="row foot">
      <UiButton
        v-if="card.action !== 'none'"
        small
        :variant="card.action !== 'remove' && card.agentFound ? 'primary' : 'secondary'"
        :label="actionWords(card.action, card).named"
        @click="$emit('plan', card.action)"
      >
        {{ actionWords(card.action, card).label }}…
      </UiButton>
      <UiButton
        v-if="card.removable && card.action !== 'remove'"
        small
        :label="actionWords('remove', card).named"
        @click="$emit('plan', 'remove')"
      >
        {{ t('common.remove') }}…
      </UiButton>
      <UiButton
        small
        variant="ghost"
        :label="t('integrations.card.detailsOf', { name: nameOf(card) })"
        @click="$emit('details')"
        >{{ t('integrations.card.details') }}</UiButton
      >
      <span v-if="card.lastEventAt" class="heard muted"
        ><RichMessage message="integrations.card.lastEvent"
          ><template #time><ElapsedTime :since="card.lastEventAt" /></template></RichMessage
      ></span>
    </div>
  </UiCard>
</template>

<style scoped>
.agent {
  gap: 10px;
  overflow-wrap: anywhere;
}
.head {
  display: flex;
  align-items: start;
  gap: 10px;
}
.name {
  flex: 1;
  min-width: 0;
}
h3 {
  font-size: 15px;
}
.foot {
  margin-top: auto;
  padding-top: 4px;
}
.heard {
  margin-left: auto;
  font-size: 12px;
}
</style>
