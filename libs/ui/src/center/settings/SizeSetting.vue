<script setup lang="ts">
import { PET_SCALE_RANGE } from '@open-pets/protocol';
import { computed, ref } from 'vue';
import SettingRow from '../../controls/SettingRow.vue';
import { useHost } from '../../host/store.ts';
import { updateSettings } from '../../host/update-settings.ts';
import { language, t } from '../../language/translate.ts';

const { view } = useHost();
/** Where the thumb is, until the host has that value too. */
const dragged = ref<number>();
const scale = computed({
  get: () => dragged.value ?? view.settings.petScale,
  set: (value) => (dragged.value = value),
});
const percent = computed(() => scale.value.toLocaleString(language.value, { style: 'percent' }));

async function save(): Promise<void> {
  const petScale = scale.value;
  await updateSettings({ petScale });
  if (dragged.value === petScale) dragged.value = undefined;
}
</script>

<template>
  <SettingRow
    v-slot="{ control }"
    :label="t('settings.size.label')"
    :hint="t('settings.size.hint')"
  >
    <div class="row">
      <input
        v-bind="{ ...control, ...PET_SCALE_RANGE }"
        v-model.number="scale"
        type="range"
        step="0.05"
        :aria-valuetext="percent"
        @change="save"
      />
      <span class="percent muted" aria-hidden="true">{{ percent }}</span>
    </div>
  </SettingRow>
</template>

<style scoped>
input {
  width: 170px;
}
.percent {
  width: 40px;
  font-variant-numeric: tabular-nums;
  text-align: right;
}
</style>
