import { globalShortcut } from 'electron';

/** Electron throws for keys that it cannot read, and answers false for keys that are taken. */
function register(keys: string, onPress: () => void): boolean {
  try {
    return globalShortcut.register(keys, onPress);
  } catch {
    return false;
  }
}

/** Returns what to call with the setting. `onResult` gets the keys if they were refused. */
export function holdShortcut(
  onPress: () => void,
  onResult: (refused: string | undefined) => void,
): (keys: string) => void {
  let wanted: string | undefined;
  return (keys) => {
    if (keys === wanted) return;
    if (wanted) globalShortcut.unregisterAll();
    wanted = keys;
    onResult(keys === '' || register(keys, onPress) ? undefined : keys);
  };
}
