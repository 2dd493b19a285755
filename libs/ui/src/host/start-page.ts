import { createPinia } from 'pinia';
import { type Component, createApp } from 'vue';
import '../design/base.css';
import { SURFACE, createSurface } from '../surface/surface.ts';
import { useHost } from './store.ts';

export function startPage(root: Component, props?: Record<string, unknown>): void {
  createApp(root, props).use(createPinia()).provide(SURFACE, createSurface(window)).mount('#app');
  void useHost().connect();
}
