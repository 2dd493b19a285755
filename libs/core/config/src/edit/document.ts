// What the JSON and the TOML editor have in common, so that a part can serve both formats.

/** Keys, and places in lists. */
export type DataPath = readonly (string | number)[];

export const MAX_NESTING = 128;

/** A parsed config. Its methods throw `InvalidFile` where a path runs through the wrong kind of value. */
export interface ConfigReader {
  /** The value as plain data, or `undefined` when it is absent. */
  get(path: DataPath): unknown;
  /** The items of the list at `path`; none when it is absent. */
  items(path: DataPath): unknown[];
  /** The keys of the object or table at `path`; none when it is absent. */
  keys(path: DataPath): string[];
  /** Refuses the file for what it holds at `path`, naming the line. */
  reject(path: DataPath, problem: string, remedy: string): never;
}

/** Edits that keep every other byte. */
export interface ConfigDocument extends ConfigReader {
  /**
   * Sets a value, making what is above it as needed. An equal value is left as it is spelled.
   * With `displace`, the old value is someone else's, and `remove` will put it back.
   */
  set(path: DataPath, value: unknown, options?: { displace?: boolean }): void;
  /**
   * Makes `wanted` our items in the list at `path`. Those present are updated where they stand, new
   * ones go last, and the user's are not touched. An empty `wanted` takes ours out.
   */
  setItems(path: DataPath, isOurs: (item: unknown) => boolean, wanted: readonly unknown[]): void;
  /** Takes a value out, and with it each container above that we made only for it. */
  remove(path: DataPath): void;
  /** Whether we added this key, as opposed to finding it there. */
  added(path: DataPath): boolean;
  /** Names data of the user's that this edit brings from elsewhere, which no preview may show. */
  conceal(data: unknown): void;
}

export function setItemsIn(
  document: ConfigDocument,
  ...[path, isOurs, wanted]: Parameters<ConfigDocument['setItems']>
): void {
  const items = document.items(path);
  const ours = items.flatMap((item, index) => (isOurs(item) ? [index] : []));
  let next = items.length;
  wanted.forEach((item, nth) => document.set([...path, ours[nth] ?? next++], item));
  for (const index of ours.slice(wanted.length).reverse()) document.remove([...path, index]);
}

/** The value as a reader of the file would get it, without `undefined` members. */
export const asData = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
