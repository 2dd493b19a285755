import type { ParamsOf } from '@open-pets/protocol';
import { nextTick } from 'vue';
import { redirect } from '../center/route.ts';
import { toast } from '../controls/toasts.ts';
import { call } from '../host/api.ts';
import { messageOf } from '../host/use-action.ts';

/** True when the terminal has come to the front. Otherwise the page says what happened instead. */
async function jump(target: ParamsOf<'sessions.focus'>): Promise<boolean> {
  try {
    const { focused, switched, message } = await call('sessions.focus', target);
    if (!focused) toast(message, switched ? 'neutral' : 'warning');
    return focused;
  } catch (error) {
    toast(messageOf(error), 'danger');
    return false;
  }
}

export const jumpTo = (id: string): Promise<boolean> => jump({ id });

export const jumpToNext = (): Promise<boolean> => jump({ next: true });

/** For a click outside the page, which would otherwise seem to do nothing when the jump fails. */
export async function jumpOrShowList(id: string): Promise<void> {
  if (await jumpTo(id)) return;
  window.focus();
  const isControlCenter = location.pathname === '/';
  if (isControlCenter) redirect('#/sessions');
  await nextTick();
  document.querySelector<HTMLElement>(`[data-session="${CSS.escape(id)}"] button`)?.focus();
}
