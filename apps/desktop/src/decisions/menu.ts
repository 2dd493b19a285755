import {
  type HostView,
  type SessionRow,
  type Settings,
  pluginMenu,
  stateWords,
  summaryLine,
} from '@open-pets/protocol';
import type { MenuItemConstructorOptions as Item } from 'electron';

const MAX_LISTED_SESSIONS = 10;
const SEPARATOR: Item = { type: 'separator' };

export interface MenuActions {
  jump(sessionId: string): void;
  pickPluginEntry(pluginId: string, entryId: string): void;
  changeSettings(changes: Partial<Settings>): void;
  openControlCenter(): void;
  showPets(shown: boolean): void;
  resetPositions(): void;
  quit(): void;
}

export interface MenuState extends Pick<HostView, 'sessions' | 'settings' | 'plugins'> {
  petsShown: boolean;
}

/** A single `&` in a label would mark a shortcut letter. */
const asLabel = (text: string): string => text.replaceAll('&', '&&');

function sessionItems(sessions: readonly SessionRow[], actions: MenuActions): Item[] {
  const items = sessions.slice(0, MAX_LISTED_SESSIONS).map((row): Item => {
    const name = row.project ? `${row.project} (${row.agentName})` : row.agentName;
    // Without the activity, a menu that is open is not rebuilt at every tool call.
    const label = asLabel(`${name}: ${stateWords({ ...row, activity: null })}`);
    return { id: row.id, label, click: () => actions.jump(row.id) };
  });
  const left = sessions.length - items.length;
  const more: Item = { label: `${left} more…`, click: () => actions.openControlCenter() };
  return [{ label: summaryLine(sessions), enabled: false }, ...items, ...(left > 0 ? [more] : [])];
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
  const plugins = pluginItems(state, actions);
  const toggle = (label: string, name: keyof Settings): Item => ({
    label,
    type: 'checkbox',
    checked: Boolean(settings[name]),
    click: () => actions.changeSettings({ [name]: !settings[name] }),
  });
  return [
    ...sessionItems(state.sessions, actions),
    SEPARATOR,
    ...(plugins.length > 0 ? [...plugins, SEPARATOR] : []),
    { label: 'Control Center…', click: () => actions.openControlCenter() },
    { label: petsShown ? 'Hide pets' : 'Show pets', click: () => actions.showPets(!petsShown) },
    { label: 'Reset positions', click: () => actions.resetPositions() },
    SEPARATOR,
    toggle('Do not disturb', 'doNotDisturb'),
    toggle('Sound', 'soundEnabled'),
    toggle('A pet for each session', 'petPoolEnabled'),
    toggle('Start at login', 'startAtLogin'),
    SEPARATOR,
    { label: 'Quit OpenPets', click: () => actions.quit() },
  ];
}

export function trayLook(sessions: readonly SessionRow[]): { icon: string; tooltip: string } {
  const needsYou = sessions.some(({ state }) => state === 'waiting');
  return {
    icon: needsYou ? 'tray-attention' : 'tray',
    tooltip: `OpenPets: ${summaryLine(sessions)}`,
  };
}
