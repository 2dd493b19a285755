import {
  DEFAULT_SETTINGS,
  type HostMessage,
  type HostSignal,
  type HostView,
} from '@open-pets/protocol';
import * as Context from 'effect/Context';
import * as Layer from 'effect/Layer';
import { type Subscribe, makeListeners } from './listeners.ts';

interface ViewService {
  current(): HostView;
  /** Replaces parts of what the pages show. Subscribers hear only of the parts that now differ. */
  publish(parts: Partial<HostView>): void;
  signal(signal: HostSignal): void;
  /** Shows a problem on the pages, or takes it away when `message` is absent. */
  setProblem(id: string, message?: string): void;
  subscribe: Subscribe<HostMessage>;
}

function makeView(): ViewService {
  const { emit, subscribe } = makeListeners<HostMessage>();
  let view: HostView = {
    sessions: [],
    stage: [],
    settings: DEFAULT_SETTINGS,
    language: 'en',
    pets: [],
    installs: [],
    confinement: {},
    links: [],
    remote: { enabled: false, clients: [] },
    plugins: { plugins: [] },
    problems: [],
  };

  const texts = new Map(Object.entries(view).map(([name, part]) => [name, JSON.stringify(part)]));

  function publish(parts: Partial<HostView>): void {
    const changed: Partial<HostView> = {};
    for (const [name, part] of Object.entries(parts)) {
      const text = JSON.stringify(part);
      if (text !== texts.get(name)) Object.assign(changed, { [name]: part });
      texts.set(name, text);
    }
    view = { ...view, ...changed };
    if (Object.keys(changed).length > 0) emit({ view: changed });
  }

  return {
    current: () => view,
    publish,
    signal: (signal) => emit({ signal }),
    setProblem(id, message) {
      if (view.problems.find((problem) => problem.id === id)?.message === message) return;
      const others = view.problems.filter((problem) => problem.id !== id);
      publish({ problems: message === undefined ? others : [...others, { id, message }] });
    },
    subscribe,
  };
}

export class View extends Context.Service<View, ViewService>()('View') {
  static readonly layer = Layer.sync(View, makeView);
}
