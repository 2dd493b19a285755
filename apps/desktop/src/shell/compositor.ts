import { promisify } from 'node:util';
import { type Client, createClient } from 'x11';

/** A compositor owns this selection for as long as it runs. */
const SELECTION = '_NET_WM_CM_S0';
/** A new owner, the owner's window destroyed, or the owner gone. */
const ANY_CHANGE_OF_OWNER = 0b111;
/** Chromium hears of a change by itself, and a window made before it has is not transparent. */
const SETTLE_MS = 500;

function connect(display: string): Promise<{ client: Client; root: number }> {
  return new Promise((resolve, reject) => {
    const client = createClient({ display, shm: false, disableBigRequests: true }, (error, info) =>
      error ? reject(error) : resolve({ client, root: info.screen[0].root }),
    );
    client.on('error', reject);
  });
}

/** Tells whether an X display has a compositor: before it resolves, and whenever one starts or ends. */
export async function followCompositor(
  display: string,
  listener: (isRunning: boolean) => void,
): Promise<void> {
  const { client, root } = await connect(display);
  const selection = await promisify(client.InternAtom).call(client, false, SELECTION);
  const fixes = await promisify(client.require).call(client, 'fixes');
  const look = async (): Promise<void> =>
    listener((await promisify(client.GetSelectionOwner).call(client, selection)) !== 0);
  client.on('event', () => setTimeout(() => look().catch(console.error), SETTLE_MS));
  fixes.SelectSelectionInput(root, selection, ANY_CHANGE_OF_OWNER);
  await look();
}
