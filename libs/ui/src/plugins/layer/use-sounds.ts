import type { PluginAsset, PluginSoundName, PluginSurface } from '@open-pets/protocol';
import { watch } from 'vue';
import { playTune } from '../../alerts/chime.ts';
import { fetchFile } from '../../host/api.ts';
import { useHost } from '../../host/store.ts';

/** Pitches in hertz. */
const TUNES: Record<PluginSoundName, number[]> = {
  alert: [880, 660, 880],
  chime: [784, 1175],
  error: [311, 233],
  'level-up': [523, 659, 784, 1047],
  nom: [262, 220],
  pop: [698],
  success: [587, 880],
  tick: [1568],
};

const LONGEST_SOUND_S = 30;

/** Plays a plugin's own file until it ends or `signal` aborts. */
async function playFile({ file }: PluginAsset, gain: number, signal: AbortSignal): Promise<void> {
  const bytes = await (await fetchFile('plugin-asset', file, signal)).arrayBuffer();
  const audio = new AudioContext();
  try {
    const source = new AudioBufferSourceNode(audio, { buffer: await audio.decodeAudioData(bytes) });
    signal.throwIfAborted();
    source.connect(new GainNode(audio, { gain })).connect(audio.destination);
    source.start();
    await new Promise((done) => {
      signal.addEventListener('abort', done);
      setTimeout(done, 1000 * Math.min(source.buffer?.duration ?? 0, LONGEST_SOUND_S) + 200);
    });
  } finally {
    await audio.close();
  }
}

/** Plays each sound that a plugin starts from now on. A newer one, or `audio.stop`, ends a file. */
export function useSounds(): void {
  const { view } = useHost();
  const playing = new Map<string, AbortController>();

  function play(pluginId: string, sound: PluginSurface['sound']): void {
    playing.get(pluginId)?.abort();
    if (!sound || !view.settings.soundEnabled || view.settings.doNotDisturb) return;
    if (typeof sound.source === 'string') return playTune(TUNES[sound.source], sound.volume);
    const stop = new AbortController();
    playing.set(pluginId, stop);
    // A file that the browser cannot decode is only silent.
    playFile(sound.source, sound.volume, stop.signal).catch(() => undefined);
  }

  watch(
    () => new Map(view.plugins.plugins.map(({ id, surface }) => [id, surface?.sound])),
    (now, before) => {
      for (const id of new Set([...before.keys(), ...now.keys()])) {
        if (now.get(id)?.id !== before.get(id)?.id) play(id, now.get(id));
      }
    },
  );
}
