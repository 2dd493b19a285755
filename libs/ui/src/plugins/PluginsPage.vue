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
import AddedIntegrations from './page/AddedIntegrations.vue';
import CompanionCard from './page/CompanionCard.vue';

const FIRST_STEPS = 'openpets plugin new tea --template reminder\nopenpets plugin add tea';

const { view } = useHost();
// The host reads no plugin until it is asked to, and then keeps its view of them current.
const load = useAction(() => call('plugins.list', {}));
void load.run();
</script>

<template>
  <PageHeader title="Plugins" summary="Give your pet more to do, or teach it a new agent." />
  <PageSection title="Companions">
    <ActionError :action="load"
      ><UiButton small @click="load.run()">Try again</UiButton></ActionError
    >
    <LoadingState
      v-if="!load.error && view.plugins.plugins.length === 0"
      label="Reading your plugins…"
    />
    <CompanionCard v-for="plugin in view.plugins.plugins" :key="plugin.id" :plugin />
  </PageSection>
  <PageSection title="Third-party integrations"><AddedIntegrations /></PageSection>
  <PageSection title="Add your own">
    <CopyBlock label="In a terminal" :text="FIRST_STEPS" />
  </PageSection>
</template>
