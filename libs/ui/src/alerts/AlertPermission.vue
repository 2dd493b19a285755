<!-- Says so when the browser stands between a setting and its alerts. -->
<script setup lang="ts">
import { Bell, BellOff, Volume2 } from '@lucide/vue';
import UiButton from '../controls/UiButton.vue';
import UiNotice from '../controls/UiNotice.vue';
import { desktop } from '../host/desktop.ts';
import { useHost } from '../host/store.ts';
import { updateSettings } from '../host/update-settings.ts';
import { askForNotifications, notificationPermission, soundUnlocked } from './permissions.ts';

const { view } = useHost();
</script>

<template>
  <template v-if="!desktop && !view.settings.doNotDisturb">
    <template v-if="view.settings.notificationsEnabled">
      <UiNotice v-if="notificationPermission === 'default'" tone="accent" :icon="Bell">
        Get a notification when an agent needs you.
        <template #actions>
          <UiButton small @click="askForNotifications">Allow notifications</UiButton>
          <UiButton small variant="ghost" @click="updateSettings({ notificationsEnabled: false })"
            >No thanks</UiButton
          >
        </template>
      </UiNotice>
      <UiNotice v-else-if="notificationPermission === 'denied'" tone="warning" :icon="BellOff">
        This browser blocks notifications. Allow them in its site settings.
        <template #actions>
          <UiButton small variant="ghost" @click="updateSettings({ notificationsEnabled: false })"
            >Do without</UiButton
          >
        </template>
      </UiNotice>
    </template>
    <UiNotice v-if="view.settings.soundEnabled && !soundUnlocked" tone="neutral" :icon="Volume2">
      Click anywhere on this page once, so that the browser lets it play sound.
    </UiNotice>
  </template>
</template>
