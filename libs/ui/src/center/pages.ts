import { Activity, PawPrint, Plug, Puzzle, Settings } from '@lucide/vue';
import PluginsPage from '../plugins/PluginsPage.vue';
import SessionsPage from './SessionsPage.vue';
import IntegrationsPage from './integrations/IntegrationsPage.vue';
import PetsPage from './pets/PetsPage.vue';
import SettingsPage from './settings/SettingsPage.vue';

export const PAGES = [
  { id: 'sessions', title: 'center.page.sessions', icon: Activity, component: SessionsPage },
  {
    id: 'integrations',
    title: 'center.page.integrations',
    icon: Plug,
    component: IntegrationsPage,
  },
  { id: 'pets', title: 'center.page.pets', icon: PawPrint, component: PetsPage },
  { id: 'plugins', title: 'center.page.plugins', icon: Puzzle, component: PluginsPage },
  { id: 'settings', title: 'center.page.settings', icon: Settings, component: SettingsPage },
] as const;
