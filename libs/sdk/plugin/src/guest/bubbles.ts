import type { AlertHandle, Bubble, Handler, Unsubscribe } from '../types/ui.ts';
import type { Link } from './link.ts';

interface Outcome {
  kind: 'action' | 'submit' | 'dismiss';
  value: never;
}

function bubbleHandle(link: Link, id: string): AlertHandle {
  const listeners = new Set<{ kind: Outcome['kind']; handler: Handler<never> }>();
  link.bind(`bubble:${id}`, ({ kind, value }: Outcome) => {
    const due = [...listeners].filter((listener) => listener.kind === kind);
    return Promise.all(due.map(async ({ handler }) => handler(value)));
  });

  const on =
    (kind: Outcome['kind']) =>
    (handler: Handler<never>): Unsubscribe => {
      const listener = { kind, handler };
      listeners.add(listener);
      return () => void listeners.delete(listener);
    };
  const dismiss = (): Promise<void> => link.ask('bubble.dismiss', { id, reason: 'manual' });

  return {
    id,
    update: (patch) => link.ask('bubble.update', { id, patch }),
    dismiss,
    acknowledge: dismiss,
    pin: () => link.ask('bubble.update', { id, patch: { pin: true } }),
    unpin: () => link.ask('bubble.dismiss', { id, reason: 'unpinned' }),
    onAction: on('action'),
    onSubmit: on('submit'),
    onDismiss: on('dismiss'),
  };
}

/** Wherever the API takes a descriptor with a `text`, it also takes the text alone. */
export function descriptor<Spec extends object>(spec: string | Spec): Spec | { text: string } {
  return typeof spec === 'string' ? { text: spec } : spec;
}

export function showBubble(
  link: Link,
  method: string,
  spec: string | Bubble,
): Promise<AlertHandle> {
  return link.promised(() => bubbleHandle(link, link.call<string>(method, descriptor(spec))));
}
