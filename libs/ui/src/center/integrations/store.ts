import type { IntegrationCard } from '@open-pets/protocol';
import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import { call } from '../../host/api.ts';
import { useAction } from '../../host/use-action.ts';

/** An agent has a card for each of its profiles. */
export const keyOf = ({ id, profile = '' }: IntegrationCard): string => `${id} ${profile}`;

/** The cards as last read from disk. They stay on show while they are read again. */
export const useIntegrations = defineStore('integrations', () => {
  const cards = shallowRef<IntegrationCard[]>();
  const check = useAction(async () => {
    cards.value = (await call('integrations.list', {})).integrations;
  });

  function replace(changed: IntegrationCard): void {
    cards.value = cards.value?.map((card) => (keyOf(card) === keyOf(changed) ? changed : card));
  }

  return { cards, check, replace };
});
