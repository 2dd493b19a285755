import { TRAY_TRANSLATORS } from '@open-pets/messages/tray';
import { type HostView, type SessionRow, type Settings, pluginMenu } from '@open-pets/protocol';
import type { MenuItemConstructorOptions as Item } from 'electron';
import { type Words, lineOf, summaryOf } from './words.ts';

const MAX_LISTED_SESSIONS = 10;
const QUIET_MINUTES = [30, 60, 240];
const SEPARATOR: Item = { type: 'separator' };

export interface MenuActions {
  jump(sessionId: string): void;
  pickPluginEntry(pluginId: string, entryId: string): void;
  changeSettings(changes: Partial<Settings>): void;
  beQuietFor(minutes: number): void;
  openControlCenter(): void;
  showPets(shown: boolean): void;
  resetPositions(): void;
  quit(): void;
}

export interface MenuState extends Pick<
  HostView,
  'sessions' | 'settings' | 'plugins' | 'language'
> {
  petsShown: boolean;
}

/** A single `&` in a label would mark a shortcut letter. */
const asLabel = (text: string): string => text.replaceAll('&', '&&');

function sessionItems(sessions: readonly SessionRow[], actions: MenuActions, t: Words): Item[] {
  const items = sessions.slice(0, MAX_LISTED_SESSIONS).map((row): Item => ({
    id: row.id,
    label: asLabel(lineOf(row, t)),
    click: () => actions.jump(row.id),
  }));
  const count = sessions.length - items.length;
  const more: Item = { label: t('tray.more', { count }), click: () => actions.openControlCenter() };
  return [
    { label: summaryOf(sessions, t), enabled: false },
    ...items,
    ...(count > 0 ? [more] : []),
  ];
}

function timedQuiet(actions: MenuActions, t: Words): Item {
  const submenu = QUIET_MINUTES.map((minutes) => ({
    label:
      minutes < 60
        ? t('tray.quietMinutes', { count: minutes })
        : t('tray.quietHours', { count: minutes / 60 }),
    click: () => actions.beQuietFor(minutes),
  }));
  return { label: t('tray.quiet'), submenu };
}

function quietLabel({ settings, language }: MenuState, t: Words): string {
  if (!settings.doNotDisturb || !settings.quietUntil) return t('tray.doNotDisturb');
  const time = new Date(settings.quietUntil).toLocaleTimeString(language, { timeStyle: 'short' });
  return t('tray.quietUntil', { time });
}

function pluginItems({ plugins }: MenuState, actions: MenuActions): Item[] {
  return pluginMenu(plugins).map(({ pluginId, pluginName, entries }) => ({
    label: asLabel(pluginName),
    submenu: entries.map(({ id, title, enabled, checked }) => ({
      id: `${pluginId} ${id}`,
      label: asLabel(title),
      type: checked === undefined ? 'normal' : 'checkbox',
      enabled,
      checked,
      click: () => actions.pickPluginEntry(pluginId, id),
    })),
  }));
}

/** The menu of the tray and of every pet. It holds every action, since tray clicks differ by system. */
export function menuTemplate(state: MenuState, actions: MenuActions): Item[] {
  const { settings, petsShown } = state;
  const t = TRAY_TRANSLATORS[state.language];
  const plugins = pluginItems(state, actions);
  const toggle = (label: string, name: keyof Settings): Item => ({
    label,
    type: 'checkbox',
    checked: Boolean(settings[name]),
    click: () => actions.changeSettings({ [name]: !settings[name] }),
  });
  return [
    ...sessionItems(state.sessions, actions, t),
    SEPARATOR,
    ...(plugins.length > 0 ? [...plugins, SEPARATOR] : []),
    { label: t('tray.controlCenter'), click: () => actions.openControlCenter() },
    {
      label: petsShown ? t('tray.hidePets') : t('tray.showPets'),
      click: () => actions.showPets(!petsShown),
    },
    { label: t('tray.resetPositions'), click: () => actions.resetPositions() },
    SEPARATOR,
    toggle(quietLabel(state, t), 'doNotDisturb'),
    timedQuiet(actions, t),
    toggle(t('tray.sound'), 'soundEnabled'),
    toggle(t('tray.pool'), 'petPoolEnabled'),
    toggle(t('tray.startAtLogin'), 'startAtLogin'),
    SEPARATOR,
    { label: t('tray.quit'), click: () => actions.quit() },
  ];
}

/** The tooltip names the session that has waited longest. */
export function trayLook({ sessions, language }: MenuState): { icon: string; tooltip: string } {
  const t = TRAY_TRANSLATORS[language];
  const waiting = sessions.find(({ state }) => state === 'waiting');
  const summary = `OpenPets: ${summaryOf(sessions, t)}`;
  return waiting
    ? { icon: 'tray-attention', tooltip: `${summary}\n${lineOf(waiting, t)}` }
    : { icon: 'tray', tooltip: summary };
}
