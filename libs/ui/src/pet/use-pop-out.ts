import { type Pinia, getActivePinia } from 'pinia';
import { type Ref, createApp, shallowRef } from 'vue';
import { useHost } from '../host/store.ts';
import { SURFACE, createSurface } from '../surface/surface.ts';
import PopOutView from './PopOutView.vue';

const SIZE = { width: 360, height: 420 };
const CROWD_SIZE = { width: 470, height: 540 };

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
  const { view } = useHost();
  const popup = shallowRef<Window>();

  async function open(): Promise<void> {
    const opened = await documentPictureInPicture?.requestWindow(
      view.stage.length > 3 ? CROWD_SIZE : SIZE,
    );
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
