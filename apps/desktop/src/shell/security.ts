import type { HostView } from '@open-pets/protocol';
import { app, shell } from 'electron';
import { isSameOrigin, mayOpen } from '../decisions/system.ts';

/** For the Control Center's copy buttons. */
const ONLY_PERMISSION = 'clipboard-sanitized-write';

let stage: HostView['stage'] = [];

/** Lets the user open the links that the pets show now. */
export function allowLinksOf(view: HostView): void {
  stage = view.stage;
}

/** Keeps every page on the host's origin, with no new windows. Call it before `ready`. */
export function lockDown(): void {
  app.on('session-created', (session) => {
    session.setSpellCheckerEnabled(false);
    session.setPermissionCheckHandler((_page, permission) => permission === ONLY_PERMISSION);
    session.setPermissionRequestHandler((_page, permission, answer) =>
      answer(permission === ONLY_PERMISSION),
    );
  });

  app.on('web-contents-created', (_event, page) => {
    page.on('will-attach-webview', (event) => event.preventDefault());
    page.on('will-frame-navigate', (event) => {
      if (!isSameOrigin(event.url, page.getURL())) event.preventDefault();
    });
    page.setWindowOpenHandler(({ url }) => {
      if (mayOpen(url, stage)) shell.openExternal(url).catch(console.error);
      return { action: 'deny' };
    });
  });
}
