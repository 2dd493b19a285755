import { expect, it } from 'vitest';
import {
  isNativeWayland,
  isSameOrigin,
  mayOpen,
  needsXWayland,
  notificationBody,
} from './system.ts';

const linux = (env) => ({ platform: 'linux', env });
const both = linux({ WAYLAND_DISPLAY: 'wayland-0', DISPLAY: ':0' });
const onlyWayland = linux({ WAYLAND_DISPLAY: 'wayland-0' });

it('starts again under XWayland once, and only where that runs', () => {
  expect(needsXWayland(both, [])).toBe(true);
  expect(needsXWayland(both, ['--ozone-platform=x11'])).toBe(false);
  expect(needsXWayland(onlyWayland, [])).toBe(false);
  expect(needsXWayland(linux({ DISPLAY: ':0' }), [])).toBe(false);
});

it('knows native Wayland', () => {
  expect(isNativeWayland(onlyWayland, '')).toBe(true);
  expect(isNativeWayland(both, 'x11')).toBe(false);
});

it('keeps a notification’s text from being read as markup', () => {
  expect(notificationBody('<b>R&D', 'linux')).toBe('&lt;b>R&amp;D');
  expect(notificationBody('<b>R&D', 'darwin')).toBe('<b>R&D');
});

it('tells the host’s pages and web links from everything else', () => {
  const page = 'http://127.0.0.1:4000/pet?pet=bolt';
  expect(isSameOrigin('http://127.0.0.1:4000/', page)).toBe(true);
  expect(isSameOrigin('http://127.0.0.1:4001/', page)).toBe(false);
  expect(isSameOrigin('file:///a', 'file:///b')).toBe(false);
  const links = ['https://example.com/', 'file:///bin/sh', 'smb://share/x', 'words'];
  const opened = (stage) =>
    [...links, 'myapp://open', 'myapp://other'].filter((url) => mayOpen(url, stage));
  expect(opened([{}])).toEqual(['https://example.com/']);
  expect(opened([{ bubble: { media: { clickUrl: 'MyApp://open' } } }])).toEqual([
    'https://example.com/',
    'myapp://open',
  ]);
});
