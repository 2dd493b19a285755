/**
 * Waits until `work` settles or the time is up, and never rejects. Its timer holds the process open
 * meanwhile, which calls made in the background do not.
 */
export function waitAtMost(work: Promise<unknown>, limitMs: number): Promise<void> {
  return new Promise((resolve) => {
    const limit = setTimeout(resolve, limitMs);
    const settled = (): void => {
      clearTimeout(limit);
      resolve();
    };
    work.then(settled, settled);
  });
}
