type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'altKey' | 'shiftKey' | 'metaKey'>;

const FUNCTION_KEY = /^F\d\d?$/;
const NAMED_KEY =
  /^(?:Key|Digit|Arrow)(\w+)$|^(F\d\d?|Space|Enter|Home|End|PageUp|PageDown|Insert)$/;

/** The typed character if it is a plain one. Else the physical key, as when Option makes a symbol. */
function keyName({ key, code, shiftKey }: Press): string | undefined {
  if (/^[a-z\d]$/i.test(key) || (!shiftKey && /^[,./;'[\]\\`=-]$/.test(key))) {
    return key.toUpperCase();
  }
  const [, afterPrefix, whole] = NAMED_KEY.exec(code) ?? [];
  return afterPrefix ?? whole;
}

/** A press as an Electron accelerator, unless it is unfinished or is one that typing needs. */
export function acceleratorOf(press: Press): string | undefined {
  const { ctrlKey, altKey, shiftKey, metaKey } = press;
  const name = keyName(press);
  if (!name || !(ctrlKey || altKey || metaKey || FUNCTION_KEY.test(name))) return undefined;
  return [ctrlKey && 'Ctrl', altKey && 'Alt', shiftKey && 'Shift', metaKey && 'Super', name]
    .filter(Boolean)
    .join('+');
}
