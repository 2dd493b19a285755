import type { HostView } from '@open-pets/protocol';
import type { Machine } from '@open-pets/protocol/paths';

type System = Pick<Machine, 'platform' | 'env'>;

/** Native Wayland lets no window place itself or stay on top, so XWayland is used where it runs. */
export function needsXWayland({ platform, env }: System, argv: readonly string[]): boolean {
  const isWayland = env.WAYLAND_DISPLAY || env.XDG_SESSION_TYPE === 'wayland';
  const isChosen = argv.some((word) => word.startsWith('--ozone-platform'));
  return platform === 'linux' && Boolean(isWayland && env.DISPLAY) && !isChosen;
}

/** `ozonePlatform` is the value of Electron's switch of that name, or empty. */
export function isNativeWayland({ platform, env }: System, ozonePlatform: string): boolean {
  return platform === 'linux' && Boolean(env.WAYLAND_DISPLAY) && ozonePlatform !== 'x11';
}

/** Linux's notification servers read a body as markup. */
export function notificationBody(text: string, platform: NodeJS.Platform): string {
  return platform === 'linux' ? text.replaceAll('&', '&amp;').replaceAll('<', '&lt;') : text;
}

export function isSameOrigin(url: string, other: string): boolean {
  const origin = URL.parse(url)?.origin ?? 'null';
  return origin !== 'null' && origin === URL.parse(other)?.origin;
}

/**
 * Any link but a web address could start a program. So it leaves the app only while a pet shows it
 * with a picture, for which the host has checked it.
 */
export function mayOpen(url: string, stage: HostView['stage']): boolean {
  const link = URL.parse(url);
  if (!link) return false;
  const shown = stage.map(({ bubble }) => URL.parse(bubble?.media?.clickUrl ?? '')?.href);
  return link.protocol === 'https:' || shown.includes(link.href);
}
