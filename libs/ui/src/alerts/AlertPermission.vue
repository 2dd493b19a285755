<!-- Tells the user when notifications or sounds are turned on, but the browser blocks them. -->
<script setup lang="ts">
import { Bell, BellOff, Volume2 } from '@lucide/vue';
import UiButton from '../controls/UiButton.vue';
import UiNotice from '../controls/UiNotice.vue';
import { desktop } from '../host/desktop.ts';
import { useHost } from '../host/store.ts';
import { updateSettings } from '../host/update-settings.ts';
import { t } from '../language/translate.ts';
import { askForNotifications, notificationPermission, soundUnlocked } from './permissions.ts';

const { view } = useHost();
</script>

<template>
  <template v-if="!desktop && !view.settings.doNotDisturb">
    <template v-if="view.settings.notificationsEnabled">
      <UiNotice v-if="notificationPermission === 'default'" tone="accent" :icon="Bell">
        {{ t('common.notifications.offer') }}
        <template #actions>
          <UiButton small @click="askForNotifications">{{
            t('common.notifications.allow')
          }}</UiButton>
          <UiButton
            small
            variant="ghost"
            @click="updateSettings({ notificationsEnabled: false })"
            >{{ t('common.notifications.decline') }}</UiButton
          >
        </template>
      </UiNotice>
      <UiNotice v-else-if="notificationPermission === 'denied'" tone="warning" :icon="BellOff">
        {{ t('common.notifications.blocked') }}
        <template #actions>
          <UiButton
            small
            variant="ghost"
            @click="updateSettings({ notificationsEnabled: false })"
            >{{ t('common.notifications.doWithout') }}</UiButton
          >
        </template>
      </UiNotice>
    </template>
    <UiNotice v-if="view.settings.soundEnabled && !soundUnlocked" tone="neutral" :icon="Volume2">
      {{ t('common.soundLocked') }}
    </UiNotice>
  </template>
</template>
