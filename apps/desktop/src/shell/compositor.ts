import { promisify } from 'node:util';
import type { XServer } from './x-server.ts';

/** A compositor owns this selection for as long as it runs. */
const SELECTION = '_NET_WM_CM_S0';
/** A new owner, the owner's window destroyed, or the owner gone. */
const ANY_CHANGE_OF_OWNER = 0b111;
/** Chromium hears of a change by itself, and a window made before it has is not transparent. */
const SETTLE_MS = 500;

/** Tells whether an X display has a compositor: before it resolves, and whenever one starts or ends. */
export async function followCompositor(
  { client, root }: XServer,
  listener: (isRunning: boolean) => void,
): Promise<void> {
  const selection = await promisify(client.InternAtom).call(client, false, SELECTION);
  const fixes = await promisify(client.require).call(client, 'fixes');
  const look = async (): Promise<void> =>
    listener((await promisify(client.GetSelectionOwner).call(client, selection)) !== 0);
  client.on('event', () => setTimeout(() => look().catch(console.error), SETTLE_MS));
  fixes.SelectSelectionInput(root, selection, ANY_CHANGE_OF_OWNER);
  await look();
}
