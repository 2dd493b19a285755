let stopKeeping: (() => void) | undefined;

const rowsIn = (document: Document): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>('[data-row]'),
];

/** The row's control with this label, else its first control, else the row itself. */
function controlIn(row: HTMLElement, label: string | null): HTMLElement {
  const controls = [...row.querySelectorAll<HTMLElement>('button:enabled')];
  return controls.find(({ ariaLabel }) => ariaLabel === label) ?? controls[0] ?? row;
}

/**
 * Bind it with `@focusin` to a list's row whose `data-row` tells it from the page's other rows. A
 * browser drops the focus when its element moves or is replaced. This puts it back in the same row,
 * wherever that now is, or in the row that took its place.
 */
export function keepFocus(event: FocusEvent): void {
  stopKeeping?.();
  const control = event.target as HTMLElement;
  const row = event.currentTarget as HTMLElement;
  const { ownerDocument: document } = row;
  const preventScroll = !control.matches(':focus-visible');
  let position = rowsIn(document).indexOf(row);

  const observer = new MutationObserver(() => {
    const rows = rowsIn(document);
    const same = rows.find(({ dataset }) => dataset.row === row.dataset.row);
    if (document.activeElement === control) {
      position = rows.indexOf(row);
      return;
    }
    stop();
    const next = same ?? rows[position] ?? rows.at(-1);
    if (next && document.activeElement === document.body) {
      controlIn(next, control.ariaLabel).focus({ preventScroll });
    }
  });

  function stop(): void {
    observer.disconnect();
    document.removeEventListener('pointerdown', stop);
  }

  observer.observe(document.body, { childList: true, subtree: true });
  // After a click on the background, having no focus is the user's own doing.
  document.addEventListener('pointerdown', stop);
  stopKeeping = stop;
}
