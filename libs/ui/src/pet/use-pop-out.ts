import { type Pinia, getActivePinia } from 'pinia';
import { type Ref, createApp, shallowRef } from 'vue';
import { SURFACE, createSurface } from '../surface/surface.ts';
import PopOutView from './PopOutView.vue';

interface DocumentPictureInPicture {
  requestWindow(size: { width: number; height: number }): Promise<Window>;
}

interface PopOut {
  supported: boolean;
  popup: Ref<Window | undefined>;
  open(): Promise<void>;
}

const { documentPictureInPicture } = window as {
  documentPictureInPicture?: DocumentPictureInPicture;
};

/** Shows the pets in an always-on-top window, which shares this page's connection. */
export function usePopOut(): PopOut {
  const pinia = getActivePinia() as Pinia;
  const popup = shallowRef<Window>();

  async function open(): Promise<void> {
    const opened = await documentPictureInPicture?.requestWindow({ width: 340, height: 460 });
    if (!opened) return;
    const { head, body, documentElement } = opened.document;
    documentElement.lang = document.documentElement.lang;
    for (const { href } of document.styleSheets) {
      head.append(Object.assign(document.createElement('link'), { rel: 'stylesheet', href }));
    }

    const app = createApp(PopOutView).use(pinia).provide(SURFACE, createSurface(opened));
    app.mount(body.appendChild(document.createElement('div')));
    popup.value = opened;
    opened.addEventListener('pagehide', () => {
      app.unmount();
      popup.value = undefined;
    });
  }

  return { supported: documentPictureInPicture !== undefined, popup, open };
}
