import type { Locator, Page } from 'playwright-core';

/** A person's double click: the page has time to change, in `between`, under a still pointer. */
export async function doubleClick(target: Locator, between: () => Promise<unknown>): Promise<void> {
  const { mouse } = target.page();
  await target.click();
  await between();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

/** The name of the control that has the keyboard, or `undefined` when none has. */
export function focusedControl(page: Page): Promise<string | undefined> {
  return page.evaluate(() => {
    const focused = document.activeElement as HTMLElement;
    if (focused === document.body) return undefined;
    return focused.ariaLabel ?? focused.innerText.replace(/\s+/g, ' ');
  });
}
