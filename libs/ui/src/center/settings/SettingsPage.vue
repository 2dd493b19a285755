<script setup lang="ts">
import PageHeader from '../../controls/PageHeader.vue';
import { t } from '../../language/translate.ts';
import LinkSettings from '../links/LinkSettings.vue';
import PageTabs from '../PageTabs.vue';
import RemoteSettings from '../remote/RemoteSettings.vue';
import { route } from '../route.ts';
import GeneralSettings from './GeneralSettings.vue';
</script>

<template>
  <PageHeader :title="t('center.page.settings')" :summary="t('settings.summary')" />
  <PageTabs
    :label="t('center.page.settings')"
    :first="t('settings.tab.general')"
    :second="{ id: 'remote', title: t('settings.tab.remote') }"
  />
  <template v-if="route.tab === 'remote'">
    <LinkSettings />
    <RemoteSettings />
  </template>
  <GeneralSettings v-else />
</template>
