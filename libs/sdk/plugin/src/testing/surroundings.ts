import { DEFAULT_PET_HANDLE, type Move, type PetPosture, VERSION } from '@open-pets/protocol';
import type { Transport } from '../network/request.ts';
import type { PetOnStage, Ports } from '../runtime/ports.ts';
import type { SystemInfo, SystemMetrics } from '../types/system.ts';
import type { MockReply, NetCall, RecordedCalls, TestHarness } from '../types/testing.ts';

const PET_SIZE = { width: 144, height: 156 };

async function* bodyOf({ chunks, text = '', json }: MockReply): AsyncIterable<Uint8Array> {
  for (const chunk of chunks ?? [json === undefined ? text : JSON.stringify(json)]) {
    yield Buffer.from(chunk);
  }
}

/** The network, the computer and the pets, as a test has set them up. Opens no socket. */
export class MockSurroundings {
  readonly history: Pick<RecordedCalls, 'netCalls' | 'moves'> = { netCalls: [], moves: [] };
  readonly mocks: Parameters<TestHarness['net']['mock']>[] = [];
  readonly metrics: SystemMetrics = { cpuPercent: 10, memUsedPercent: 50 };
  readonly info: Omit<SystemInfo, 'locale'> = {
    platform: 'linux',
    timezone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
    theme: 'light',
    appVersion: VERSION,
    online: true,
  };
  pets: Pick<PetOnStage, 'id' | 'name' | 'visible'>[] = [
    { id: DEFAULT_PET_HANDLE, name: 'Pet', visible: true },
  ];
  readonly #places = new Map<string, { x: number; y: number }>();

  readonly system: Ports['system'] = { info: () => this.info, metrics: () => this.metrics };

  readonly send: Transport = async ({ url, method, headers, body }, signal) => {
    const call: NetCall = { url, method, headers, body };
    this.history.netCalls.push(call);
    const [, mock] = this.mocks.findLast(([prefix]) => url.startsWith(prefix)) ?? [];
    const reply = typeof mock === 'function' ? mock(call) : mock;
    if (!reply) throw new Error('the test has no mock for that address');
    if (reply.error) throw new Error(reply.error);
    if (reply.hangs) await new Promise((_, reject) => signal.addEventListener('abort', reject));

    const type = reply.json === undefined ? 'text/plain' : 'application/json';
    const given = Object.fromEntries(new Headers(reply.headers));
    return {
      status: reply.status ?? 200,
      headers: { 'content-type': type, ...given },
      body: bodyOf(reply),
    };
  };

  /** A pet arrives at once. Its home is 0, 0, and a wander ends where it began. */
  readonly askShell = async (petId: string, move?: Move): Promise<PetPosture> => {
    let place = this.#places.get(petId) ?? { x: 0, y: 0 };
    if (move) this.history.moves.push({ petId, ...move });
    if (move?.kind === 'by') place = { x: place.x + move.x, y: place.y + move.y };
    if (move?.kind === 'to') place = { x: move.x, y: move.y };
    if (move?.kind === 'home') place = { x: 0, y: 0 };
    this.#places.set(petId, place);
    const visible = this.pets.some((pet) => pet.id === petId && pet.visible);
    return { bounds: { ...place, ...PET_SIZE }, visible, dragging: false };
  };
}
