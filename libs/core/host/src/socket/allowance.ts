const MAX_TRACKED = 1_024;

/** Counts one request of `key`, and says whether it is within the limit. */
export type Allowance = (key: string, now: number) => boolean;

/** A limit for each fixed window of time, which begins with a key's first request. */
export function allowance(limit: number, windowMs = 60_000): Allowance {
  const windows = new Map<string, { from: number; count: number }>();
  return (key, now) => {
    let window = windows.get(key);
    if (!window || now < window.from || now - window.from >= windowMs) {
      window = { from: now, count: 0 };
      windows.delete(key);
      windows.set(key, window);
      if (windows.size > MAX_TRACKED) windows.delete(windows.keys().next().value as string);
    }
    return ++window.count <= limit;
  };
}
