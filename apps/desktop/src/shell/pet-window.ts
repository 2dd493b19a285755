import type { Point, Pose, Rect, Stance } from '@open-pets/protocol';
import { BrowserWindow, type Menu, screen } from 'electron';
import { CHANNELS } from '../channels.ts';
import { plus } from '../decisions/geometry.ts';
import { readHitAreas, readPoint, takesClick } from '../decisions/hit-areas.ts';
import { isSameOrigin } from '../decisions/system.ts';
import { TRANSPARENT, type WindowPlan, petWindowOptions } from '../decisions/windows.ts';
import { PRELOAD } from './files.ts';
import { runsOnWayland } from './x-server.ts';

const DRAG_FRAME_MS = 16;

/** On native Wayland only the compositor can move a window, so the label becomes its handle. */
const NATIVE_HANDLE = '[data-label] { app-region: drag; }';

export interface PetWindowOwner {
  /** The page's address, with a fresh ticket. */
  address(): Promise<string>;
  menu(): Menu;
  openControlCenter(): void;
  boundsFor(hitAreas: readonly Rect[]): Rect;
  /** Returns what to call with the pointer's position until the drag ends. */
  startDrag(pointer: Point): (pointer: Point) => void;
  endDrag(): void;
  onHover(): void;
  /** Its `stanceIfFree` may have changed, or the room that it has. */
  onChange(): void;
  /** The page crashed, did not load or was closed from outside. */
  onLost(): void;
}

export interface Presence {
  shown: boolean;
  paused: boolean;
}

/** One transparent window. It is never reloaded: after any fault its owner makes another. */
export class PetWindow {
  readonly #window: BrowserWindow;
  #hitAreas: Rect[] = [];
  #presence: Presence = { shown: false, paused: false };
  #drag: { timer: NodeJS.Timeout; follow(): void } | undefined;
  #stance: Stance | undefined;
  #pose: Pose = {};
  #closed = false;

  constructor(
    readonly plan: WindowPlan,
    private readonly owner: PetWindowOwner,
  ) {
    const options = petWindowOptions(plan, process.platform, PRELOAD);
    this.#window = new BrowserWindow({ ...options, ...owner.boundsFor([]) });
    this.#window.once('closed', () => this.#lose());
    // Electron is still using the window while it tells of the crash.
    this.#window.webContents.once('render-process-gone', () => setImmediate(() => this.#lose()));
    this.#load().catch(() => this.#lose());
  }

  async #load(): Promise<void> {
    const address = new URL(await this.owner.address());
    address.searchParams.set('pet', this.plan.petId);
    if (this.plan.cutOut) address.searchParams.set('cut-out', '');
    this.#listen(address.href);
    await this.#window.loadURL(address.href);
    // A page that joins a running renderer gets a white backdrop, whatever its window was made with.
    this.#window.setBackgroundColor(TRANSPARENT);
    this.#tellPause();
    if (runsOnWayland()) await this.#window.webContents.insertCSS(NATIVE_HANDLE);
  }

  #listen(address: string): void {
    const { ipc } = this.#window.webContents;
    const on = (channel: string, handle: (value: unknown) => void): void =>
      void ipc.on(channel, ({ senderFrame }, value: unknown) => {
        if (!this.#closed && isSameOrigin(senderFrame?.url ?? '', address)) handle(value);
      });
    on(CHANNELS.hitAreas, (areas) => {
      this.#hitAreas = readHitAreas(areas);
      this.refresh();
    });
    on(CHANNELS.stance, (stance) => {
      this.#stance = Object(stance) as Stance;
      this.owner.onChange();
    });
    on(CHANNELS.hover, () => this.owner.onHover());
    on(CHANNELS.pointerMoved, () => this.#passClicksBeside());
    on(CHANNELS.startDrag, (pressedAt) => this.#startDrag(readPoint(pressedAt)));
    on(CHANNELS.endDrag, () => this.#endDrag());
    on(CHANNELS.showMenu, () => this.owner.menu().popup({ window: this.#window }));
    on(CHANNELS.openControlCenter, () => this.owner.openControlCenter());
  }

  get isDragged(): boolean {
    return this.#drag !== undefined;
  }

  /** An empty shape would mean the whole rectangle, so a window with nothing drawn is hidden. */
  get isOnScreen(): boolean {
    return !this.#closed && this.#presence.shown && this.#hitAreas.length > 0;
  }

  /**
   * What the page says the pet may do. Absent while the pet must keep still: it is hidden, paused,
   * being dragged or showing a form, or it is on Wayland, where a window cannot move itself.
   */
  get stanceIfFree(): Stance | undefined {
    const isHeld = this.#presence.paused || this.isDragged || this.plan.focusable;
    return this.isOnScreen && !isHeld && !runsOnWayland() ? this.#stance : undefined;
  }

  setPresence(presence: Presence): void {
    this.#presence = presence;
    this.#tellPause();
    this.#endDrag();
    this.refresh();
  }

  /** Sets the bounds and the mouse handling afresh, which sleep or another display may have upset. */
  refresh(): void {
    if (this.#closed) return;
    if (this.isOnScreen) {
      this.move();
      this.#passClicksBeside();
      if (!this.#window.isVisible()) this.#window.showInactive();
    } else if (this.#window.isVisible()) {
      this.#window.hide();
    }
    this.owner.onChange();
  }

  /** Gives the size each time, since a move alone lets it drift on a scaled display. */
  move(): void {
    this.#window.setBounds(this.owner.boundsFor(this.#hitAreas));
  }

  pose(changes: Pose): void {
    const pose = { ...this.#pose, ...changes };
    if (pose.heading === this.#pose.heading && pose.gaze === this.#pose.gaze) return;
    this.#pose = pose;
    this.#send(CHANNELS.pose, pose);
  }

  tell(text: string): void {
    this.#send(CHANNELS.notice, text);
  }

  showList(reason: string): void {
    this.#send(CHANNELS.showList, reason);
  }

  close(): void {
    this.#closed = true;
    clearInterval(this.#drag?.timer);
    if (!this.#window.isDestroyed()) this.#window.destroy();
  }

  #lose(): void {
    if (this.#closed) return;
    this.close();
    this.owner.onLost();
  }

  #tellPause(): void {
    const { shown, paused } = this.#presence;
    this.#send(CHANNELS.pause, paused || !shown);
  }

  #send(channel: string, value: unknown): void {
    if (!this.#closed) this.#window.webContents.send(channel, value);
  }

  #passClicksBeside(): void {
    if (process.platform !== 'darwin') return this.#window.setShape(this.#hitAreas);
    const pointer = screen.getCursorScreenPoint();
    const takes = this.isDragged || takesClick(this.#hitAreas, this.#window.getBounds(), pointer);
    this.#window.setIgnoreMouseEvents(!takes, { forward: true });
  }

  #startDrag(pressedAt: Point | undefined): void {
    if (this.#drag || !pressedAt) return;
    const dragTo = this.owner.startDrag(plus(this.#window.getBounds(), pressedAt));
    const follow = (): void => {
      dragTo(screen.getCursorScreenPoint());
      this.move();
    };
    this.#drag = { follow, timer: setInterval(follow, DRAG_FRAME_MS) };
    this.owner.onChange();
  }

  #endDrag(): void {
    if (!this.#drag) return;
    clearInterval(this.#drag.timer);
    this.#drag.follow();
    this.#drag = undefined;
    this.owner.endDrag();
  }
}
