import { ref } from 'vue';
import { useHost } from '../host/store.ts';
import { updateSettings } from '../host/update-settings.ts';
import { redirect, route } from './route.ts';

/** True throughout the visit on which the Control Center is first seen. */
export const firstRun = ref(false);

export function welcomeOnce(): void {
  if (useHost().view.settings.welcomed) return;
  firstRun.value = true;
  if (!route.value.page) redirect('#/integrations');
  void updateSettings({ welcomed: true });
}
