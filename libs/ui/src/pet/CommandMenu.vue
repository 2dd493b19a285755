<!-- What plugins add to the pet's menu. The desktop shell has a native menu for this. -->
<script setup lang="ts">
import { Check, Puzzle } from '@lucide/vue';
import { pluginMenu } from '@open-pets/protocol';
import {
  DropdownMenuCheckboxItem,
  DropdownMenuContent,
  DropdownMenuGroup,
  DropdownMenuItem,
  DropdownMenuLabel,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui';
import { computed } from 'vue';
import UiButton from '../controls/UiButton.vue';
import '../controls/menu.css';
import { call } from '../host/api.ts';
import { useHost } from '../host/store.ts';
import { attempt } from '../host/use-action.ts';
import { t } from '../language/translate.ts';

const { view } = useHost();
const groups = computed(() => pluginMenu(view.plugins));
</script>

<template>
  <DropdownMenuRoot v-if="groups.length > 0" :modal="false">
    <DropdownMenuTrigger as-child>
      <UiButton variant="ghost" :icon="Puzzle" :label="t('pet.pluginCommands')" />
    </DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent class="menu" align="end" :side-offset="6" :collision-padding="8">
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
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
