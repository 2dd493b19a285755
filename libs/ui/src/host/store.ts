import type { HostSignal, HostView, PetInfo } from '@open-pets/protocol';
import { defineStore } from 'pinia';
import { computed, onScopeDispose, ref, shallowReactive, watch } from 'vue';
import { NotSignedIn, call, hostMessages } from './api.ts';
import { canResume, signIn } from './sign-in.ts';

type Connection = 'connecting' | 'live' | 'lost' | 'signed-out';

const STANDBY = Symbol('standby');
const RETRY_MS = 1_500;
/** Longer than the pause between the host's heartbeats. */
const SILENCE_MS = 15_000;
const PATIENCE_MS = 10_000;

/** What the host shows, kept current. Read `view` only while live, as all inside HostGate does. */
export const useHost = defineStore('host', () => {
  const connection = ref<Connection>('connecting');
  /** The page has let go of its stream while out of sight, so its view may be behind. */
  const onStandby = ref(false);
  const view = shallowReactive({} as HostView);
  const listeners = new Set<(signal: HostSignal) => void>();
  let stream = new AbortController();
  let watchdog: ReturnType<typeof setInterval> | undefined;

  const current = computed(() => connection.value === 'live' && !onStandby.value);
  const petsById = computed(() => new Map<string, PetInfo>(view.pets.map((pet) => [pet.id, pet])));
  const needsYou = computed(() =>
    current.value ? view.sessions.filter((row) => row.state === 'waiting').length : 0,
  );

  /**
   * A frozen host keeps its stream open and says nothing. But a silence also follows a sleep of the
   * computer, so the page asks before it gives up on the stream.
   */
  function checkSilentHost(): void {
    const asked = stream;
    call('hello', {}, AbortSignal.timeout(PATIENCE_MS)).catch(() => asked.abort());
  }

  async function follow(): Promise<void> {
    await signIn();
    stream = new AbortController();
    for await (const message of hostMessages(stream.signal)) {
      clearInterval(watchdog);
      watchdog = setInterval(checkSilentHost, SILENCE_MS);
      if ('signal' in message) {
        for (const listener of listeners) listener(message.signal);
      } else {
        Object.assign(view, message.view);
        connection.value = 'live';
      }
    }
  }

  /** Follows the host, and keeps trying for as long as this page may yet sign in. */
  async function connect(): Promise<void> {
    const failure = await follow().catch((error: unknown) => error);
    clearInterval(watchdog);
    if (failure === STANDBY) {
      if (onStandby.value) watch(onStandby, connect, { once: true });
      else void connect();
      return;
    }
    const isRefused = failure instanceof NotSignedIn;
    connection.value = isRefused ? 'signed-out' : 'lost';
    if (!isRefused || canResume()) setTimeout(connect, RETRY_MS);
  }

  watch(onStandby, (standingBy) => standingBy && stream.abort(STANDBY));

  /** Listens until the calling component goes away. */
  function onSignal(listener: (signal: HostSignal) => void): void {
    listeners.add(listener);
    onScopeDispose(() => listeners.delete(listener));
  }

  return { connection, onStandby, current, view, petsById, needsYou, connect, onSignal };
});
