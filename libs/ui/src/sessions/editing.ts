import type { SessionRow } from '@open-pets/protocol';
import { defineStore } from 'pinia';
import { ref } from 'vue';

/**
 * The row whose tools are open, and the name that is being typed for it. This lives outside the row,
 * because a change of state moves a row to another list, which must not cost the user their typing.
 */
export const useEditing = defineStore('editing', () => {
  const id = ref<string>();
  const name = ref('');

  function open(row: SessionRow): void {
    id.value = row.id;
    name.value = row.label;
  }

  function close(): void {
    id.value = undefined;
  }

  return { id, name, open, close };
});
