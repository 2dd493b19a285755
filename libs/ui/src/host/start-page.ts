import { createPinia } from 'pinia';
import { type Component, createApp } from 'vue';
import '../design/base.css';
import { useHost } from './store.ts';

export function startPage(root: Component): void {
  createApp(root).use(createPinia()).mount('#app');
  void useHost().connect();
}
