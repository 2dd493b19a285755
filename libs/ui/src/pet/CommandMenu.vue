<!-- What plugins add to the pet's menu. The desktop shell has a native menu for this. -->
<script setup lang="ts">
import { Check, Puzzle } from '@lucide/vue';
import { pluginMenu } from '@open-pets/protocol';
import {
  DropdownMenuCheckboxItem,
  DropdownMenuGroup,
  DropdownMenuItem,
  DropdownMenuLabel,
} from 'reka-ui';
import { computed } from 'vue';
import UiMenu from '../controls/UiMenu.vue';
import { call } from '../host/api.ts';
import { useHost } from '../host/store.ts';
import { attempt } from '../host/use-action.ts';
import { t } from '../language/translate.ts';

const { view } = useHost();
const groups = computed(() => pluginMenu(view.plugins));
</script>

<template>
  <UiMenu v-if="groups.length > 0" variant="ghost" :icon="Puzzle" :label="t('pet.pluginCommands')">
    <DropdownMenuGroup v-for="{ pluginId, pluginName, entries } in groups" :key="pluginId">
      <DropdownMenuLabel class="menu-label muted truncate">{{ pluginName }}</DropdownMenuLabel>
      <component
        :is="entry.checked === undefined ? DropdownMenuItem : DropdownMenuCheckboxItem"
        v-for="entry in entries"
        :key="entry.id"
        class="menu-item"
        :model-value="entry.checked"
        :disabled="!entry.enabled"
        @select="attempt(call('plugins.pick', { pluginId, entryId: entry.id }))"
      >
        <span class="truncate">{{ entry.title }}</span>
        <Check v-if="entry.checked" :size="15" />
      </component>
    </DropdownMenuGroup>
  </UiMenu>
</template>
