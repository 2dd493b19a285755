import { createPinia } from 'pinia';
import { type Component, createApp } from 'vue';
import '../design/base.css';
import { followLanguage } from '../language/follow-language.ts';
import { SURFACE, createSurface } from '../surface/surface.ts';
import { useHost } from './store.ts';

export function startPage(root: Component, props?: Record<string, unknown>): void {
  const app = createApp(root, props).use(createPinia()).provide(SURFACE, createSurface(window));
  void followLanguage().then(() => {
    app.mount('#app');
    return useHost().connect();
  });
}
