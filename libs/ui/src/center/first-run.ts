import { ref } from 'vue';
import { call } from '../host/api.ts';
import { useHost } from '../host/store.ts';
import { redirect, route } from './route.ts';

/** True throughout the visit on which the Control Center is first seen. */
export const firstRun = ref(false);

export function welcomeOnce(): void {
  const { settings, sessions } = useHost().view;
  if (settings.welcomed) return;
  firstRun.value = true;
  // With no sessions yet, the first thing to do is to connect an agent.
  if (!route.value.page && sessions.length === 0) redirect('#/integrations');
  // This fails only with a settings file that cannot be used, which the page reports already.
  call('settings.update', { welcomed: true }).catch(() => undefined);
}
