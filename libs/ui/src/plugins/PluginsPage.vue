<script setup lang="ts">
import ActionError from '../controls/ActionError.vue';
import CopyBlock from '../controls/CopyBlock.vue';
import LoadingState from '../controls/LoadingState.vue';
import PageHeader from '../controls/PageHeader.vue';
import PageSection from '../controls/PageSection.vue';
import UiButton from '../controls/UiButton.vue';
import { call } from '../host/api.ts';
import { useHost } from '../host/store.ts';
import { useAction } from '../host/use-action.ts';
import { t } from '../language/translate.ts';
import AddedIntegrations from './page/AddedIntegrations.vue';
import CompanionCard from './page/CompanionCard.vue';

const FIRST_STEPS = 'openpets plugin new tea --template reminder\nopenpets plugin add tea';

const { view } = useHost();
// The host reads no plugin until it is asked to, and then keeps its view of them current.
const load = useAction(() => call('plugins.list', {}));
void load.run();
</script>

<template>
  <PageHeader :title="t('plugins.title')" :summary="t('plugins.summary')" />
  <PageSection :title="t('plugins.companions')">
    <ActionError :action="load"
      ><UiButton small @click="load.run()">{{ t('common.tryAgain') }}</UiButton></ActionError
    >
    <LoadingState
      v-if="!load.error && view.plugins.plugins.length === 0"
      :label="t('plugins.reading')"
    />
    <CompanionCard v-for="plugin in view.plugins.plugins" :key="plugin.id" :plugin />
  </PageSection>
  <PageSection :title="t('plugins.added.title')"><AddedIntegrations /></PageSection>
  <PageSection :title="t('plugins.addYourOwn')">
    <CopyBlock :label="t('plugins.inTerminal')" :text="FIRST_STEPS" />
  </PageSection>
</template>
