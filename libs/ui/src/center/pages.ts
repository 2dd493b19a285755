import { Activity, PawPrint, Plug, Puzzle, Settings } from '@lucide/vue';
import PluginsPage from '../plugins/PluginsPage.vue';
import SessionsPage from './SessionsPage.vue';
import IntegrationsPage from './integrations/IntegrationsPage.vue';
import PetsPage from './pets/PetsPage.vue';
import SettingsPage from './settings/SettingsPage.vue';

export const PAGES = [
  { id: 'sessions', title: 'Sessions', icon: Activity, component: SessionsPage },
  { id: 'integrations', title: 'Integrations', icon: Plug, component: IntegrationsPage },
  { id: 'pets', title: 'Pets', icon: PawPrint, component: PetsPage },
  { id: 'plugins', title: 'Plugins', icon: Puzzle, component: PluginsPage },
  { id: 'settings', title: 'Settings', icon: Settings, component: SettingsPage },
] as const;
