<script setup lang="ts">
import { ref } from 'vue';
import ConfirmDialog from '../../controls/ConfirmDialog.vue';
import PageSection from '../../controls/PageSection.vue';
import UiCard from '../../controls/UiCard.vue';
import { call } from '../../host/api.ts';
import { useHost } from '../../host/store.ts';
import RichMessage from '../../language/RichMessage.vue';
import { t } from '../../language/translate.ts';
import AddLinkForm from './AddLinkForm.vue';
import LinkItem from './LinkItem.vue';

const { view } = useHost();
/** The name of the link that the user is being asked about. */
const removing = ref('');
</script>

<template>
  <PageSection :title="t('links.title')">
    <UiCard flush>
      <p class="about muted">
        <RichMessage message="links.about">
          <template #setup><code>openpets setup</code></template>
        </RichMessage>
      </p>
      <LinkItem v-for="link in view.links" :key="link.name" :link @remove="removing = link.name" />
      <AddLinkForm />
    </UiCard>
  </PageSection>

  <ConfirmDialog
    v-if="removing"
    :title="t('links.removeQuestion', { name: removing })"
    :description="t('links.removeEffect')"
    :confirm="t('common.remove')"
    :work="() => call('links.remove', { name: removing })"
    @close="removing = ''"
  />
</template>

<style scoped>
.about {
  padding: 16px;
}
</style>
