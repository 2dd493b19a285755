<!-- Shows exactly what would change, and applies that very plan when the user agrees. -->
<script setup lang="ts">
import type { IntegrationCard, PlanPreview, PreviewRequest } from '@open-pets/protocol';
import { computed, onUnmounted, ref, shallowRef, watch } from 'vue';
import LoadingState from '../../controls/LoadingState.vue';
import UiButton from '../../controls/UiButton.vue';
import UiDialog from '../../controls/UiDialog.vue';
import UiField from '../../controls/UiField.vue';
import UiNotice from '../../controls/UiNotice.vue';
import { toast } from '../../controls/toasts.ts';
import { call } from '../../host/api.ts';
import { useHost } from '../../host/store.ts';
import { messageOf, useAction } from '../../host/use-action.ts';
import { t } from '../../language/translate.ts';
import PlanStep from './PlanStep.vue';
import { useIntegrations } from './store.ts';
import {
  MODES,
  type Outcome,
  type SetupAction,
  actionWords,
  nameOf,
  outcomeOf,
} from './wording.ts';

const { card, action } = defineProps<{ card: IntegrationCard; action: SetupAction }>();
const emit = defineEmits<{ close: [] }>();

const { view } = useHost();
const integrations = useIntegrations();
const petId = ref(card.petId ?? '');
const mode = ref(card.mode ?? card.modes[0]);
const attempts = ref(0);
const plan = shallowRef<PlanPreview>();
const failure = ref<string>();
/** How the plan ended, and what the user still has to know or do. */
const result = shallowRef<Outcome & { notices: string[] }>();

const removing = action === 'remove';
/** The action changes the card's status, and the dialog's title and button must not change with it. */
const cardAtStart = card;
const words = computed(() => actionWords(action, cardAtStart));
const request = computed((): PreviewRequest => {
  const { id, profile } = card;
  if (removing) return { id, profile, action: 'remove' };
  return {
    id,
    profile,
    action: 'connect',
    petId: petId.value || undefined,
    mode: mode.value,
    force: action === 'replace',
  };
});

watch(
  [petId, mode, attempts],
  async (_choices, _previous, onCleanup) => {
    const asking = new AbortController();
    onCleanup(() => asking.abort());
    plan.value = failure.value = undefined;
    try {
      plan.value = await call('integrations.preview', request.value, asking.signal);
    } catch (error) {
      if (!asking.signal.aborted) failure.value = messageOf(error);
    }
  },
  { immediate: true },
);

/** The browser's Back button can take the dialog away while a plan is being applied. */
let isShowing = true;
onUnmounted(() => (isShowing = false));

const apply = useAction(async (planId: string) => {
  try {
    const { card: fresh, notices } = await call('integrations.apply', { planId });
    integrations.replace(fresh);
    const outcome = outcomeOf(action, fresh);
    if (isShowing && (notices.length > 0 || !outcome.achieved)) {
      result.value = { ...outcome, notices };
      return;
    }
    toast(outcome.text, outcome.achieved ? undefined : 'danger');
    emit('close');
  } catch (error) {
    plan.value = undefined;
    failure.value = messageOf(error);
    if (!isShowing) toast(`${nameOf(card)}: ${failure.value}`, 'danger');
  }
});

const description = computed(() => {
  if (result.value) return result.value.text;
  if (apply.pending) return t('integrations.plan.applying');
  if (failure.value) return t('integrations.plan.failed');
  return t('integrations.plan.preview');
});

/** A transaction runs to its end, so the dialog stays to say how that went. */
function close(): void {
  if (!apply.pending) emit('close');
}
</script>

<template>
  <UiDialog
    wide
    :title="removing ? t('integrations.plan.removeTitle', { name: nameOf(card) }) : words.named"
    :description
    @close="close"
  >
    <template v-if="result">
      <UiNotice v-if="!result.achieved && card.reason" tone="warning">{{ card.reason }}</UiNotice>
      <UiNotice v-for="notice in result.notices" :key="notice">{{ notice }}</UiNotice>
    </template>
    <template v-else>
      <div v-if="!removing && (card.supportsPet || card.modes.length > 1)" class="choices">
        <UiField
          v-if="card.supportsPet"
          v-slot="{ control }"
          :label="t('integrations.plan.pet')"
          :hint="t('integrations.plan.petHint')"
        >
          <select v-bind="control" v-model="petId" :disabled="apply.pending">
            <option value="">{{ t('integrations.plan.defaultPet') }}</option>
            <option v-for="pet in view.pets" :key="pet.id" :value="pet.id" :disabled="pet.broken">
              {{ pet.displayName }}
            </option>
          </select>
        </UiField>
        <UiField
          v-if="mode && card.modes.length > 1"
          v-slot="{ control }"
          :label="t('integrations.plan.mode')"
          :hint="t(MODES[mode].hint)"
        >
          <select v-bind="control" v-model="mode" :disabled="apply.pending">
            <option v-for="id in card.modes" :key="id" :value="id">{{ t(MODES[id].label) }}</option>
          </select>
        </UiField>
      </div>

      <UiNotice v-if="action === 'replace' && card.status === 'conflict'" tone="warning">
        {{ t('integrations.plan.conflict') }}
      </UiNotice>
      <UiNotice v-if="failure" tone="danger">
        {{ failure }}
        <template #actions
          ><UiButton small @click="attempts += 1">{{
            t('integrations.plan.again')
          }}</UiButton></template
        >
      </UiNotice>
      <LoadingState v-else-if="!plan" :label="t('integrations.plan.loading')" />
      <template v-else>
        <UiNotice v-if="plan.notices.length > 0"
          ><p v-for="notice in plan.notices" :key="notice">{{ notice }}</p></UiNotice
        >
        <UiNotice v-if="plan.steps.length === 0" tone="success">{{
          t('integrations.plan.nothing')
        }}</UiNotice>
        <ol v-else class="stack" :aria-label="t('integrations.plan.changes')">
          <PlanStep v-for="(step, index) in plan.steps" :key="index" :step />
        </ol>
        <p v-if="plan.steps.length > 0" class="muted small">
          {{ t('integrations.plan.hidden') }}
        </p>
      </template>
    </template>

    <template #actions>
      <UiButton
        :variant="result ? 'primary' : 'secondary'"
        :disabled="apply.pending"
        @click="close"
      >
        {{ result ? t('integrations.done') : t('common.cancel') }}
      </UiButton>
      <UiButton
        v-if="!result"
        :variant="removing ? 'danger' : 'primary'"
        :disabled="!plan?.steps.length"
        :pending="apply.pending"
        @click="plan && apply.run(plan.planId)"
      >
        {{ words.label }}
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
  gap: 12px;
}
</style>
