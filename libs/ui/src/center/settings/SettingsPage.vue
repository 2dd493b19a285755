<script setup lang="ts">
import PageHeader from '../../controls/PageHeader.vue';
import PageTabs from '../PageTabs.vue';
import RemoteSettings from '../remote/RemoteSettings.vue';
import { route } from '../route.ts';
import GeneralSettings from './GeneralSettings.vue';
</script>

<template>
  <PageHeader title="Settings" summary="Changes apply at once." />
  <PageTabs label="Settings" first="General" :second="{ id: 'remote', title: 'Remote' }" />
  <RemoteSettings v-if="route.tab === 'remote'" />
  <GeneralSettings v-else />
</template>
