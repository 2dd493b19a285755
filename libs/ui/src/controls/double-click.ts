function swallowIfRepeat(event: MouseEvent): void {
  if (event.detail > 1) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    event.view?.removeEventListener('click', swallowIfRepeat, true);
  }
}

/**
 * Makes a double click act once. Bind it with `@click.capture` around controls that move or go when
 * pressed: the second click is dropped wherever it lands, since something else is there by then.
 */
export function ignoreRepeatClicks(event: MouseEvent): void {
  event.view?.addEventListener('click', swallowIfRepeat, true);
}
