import type { Cuttings, DecodeRequest } from './decode.worker.ts';

/** A worker holds a few megabytes, and most pages decode nothing after they have loaded. */
const KEPT_IDLE_MS = 2_000;

let worker: Worker | undefined;
let underWay = 0;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

function endWorker(): void {
  worker?.terminate();
  worker = undefined;
}

/** Decodes, scales and cuts up a sheet, off the page's main thread. */
export async function decode(request: DecodeRequest): Promise<Cuttings> {
  clearTimeout(idleTimer);
  underWay += 1;
  const decoder = (worker ??= new Worker(new URL('./decode.worker.ts', import.meta.url)));
  const { port1, port2 } = new MessageChannel();
  const cuttings = await new Promise<Cuttings | null>((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<Cuttings | null>) => resolve(data);
    // Its script does not load while the host is away, and the next image gets a new worker.
    decoder.addEventListener('error', () => {
      if (worker === decoder) endWorker();
      resolve(null);
    });
    decoder.postMessage(request, [port2]);
  });
  port1.close();
  underWay -= 1;
  if (underWay === 0) idleTimer = setTimeout(endWorker, KEPT_IDLE_MS);
  if (!cuttings) throw new Error('The sheet is not a readable image.');
  return cuttings;
}
