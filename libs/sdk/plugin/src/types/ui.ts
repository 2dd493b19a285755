import type { PluginField, PluginSoundName, PluginTone, PluginValues } from '@open-pets/protocol';

export type Unsubscribe = () => void;
export type Handler<Value = void> = (value: Value) => unknown;

/** A file declared under `assets` in the manifest. */
export interface AssetRef {
  kind: 'icon' | 'image' | 'svg' | 'sprite' | 'sound';
  name: string;
}

/** One of the host's icons by name, or a declared asset. */
export type IconRef = string | AssetRef;
export type SoundRef = PluginSoundName | (string & {}) | AssetRef;

export interface FormField extends Omit<PluginField, 'itemFields' | 'options' | 'hasHiddenValue'> {
  options?: (string | { value: string; label: string })[];
  /** The fields of each item of a `list`. */
  itemSchema?: Record<string, Omit<FormField, 'id'>>;
}

export interface BubbleAction {
  id: string;
  label: string;
  style?: 'default' | 'primary' | 'danger';
  /** Set to `false` to keep the bubble open. */
  dismissesBubble?: boolean;
}

export interface HudItem {
  label?: string;
  icon?: IconRef;
  /** From 0 to 100. */
  value: number;
  tone?: 'amber' | 'blue' | 'green' | 'pink' | 'red' | 'slate';
}

export interface Bubble {
  /** One short line that keeps the speech rules. A pinned bubble may have four. */
  text?: string;
  /** Up to 1,000 characters, with bold, italics, code and line breaks. */
  markdown?: string;
  /** Lets `text` be 2,000 characters of anything. Needs `pet:speak:dynamic`. */
  dynamic?: boolean;
  icon?: IconRef;
  svg?: AssetRef;
  image?: AssetRef;
  /** Up to four meters. */
  hud?: { items: HudItem[] };
  /** A heading. */
  indicator?: false | { label?: string; icon?: IconRef; tone?: PluginTone };
  tone?: PluginTone;
  accent?: HudItem['tone'] | 'purple';
  durationMs?: number;
  /** Stays until it is dismissed, as a bubble with `actions` or `input` does. */
  sticky?: boolean;
  /** Takes the plugin's one pinned place. Needs `pet:pin`. */
  pin?: boolean;
  priority?: 'low' | 'normal' | 'high' | 'urgent';
  dismissOn?: ('timeout' | 'click' | 'petClick' | 'action' | 'outsideClick')[];
  /** Up to four buttons. Needs `pet:interact`. */
  actions?: BubbleAction[];
  /** Needs `pet:interact`. */
  input?: FormField & { submitLabel?: string };
}

export interface Notification {
  title: string;
  body?: string;
  sound?: boolean;
  /** Ties it to a session's wait: a click jumps there, and it goes when the wait ends. */
  sessionId?: string;
}

export interface Alert extends Bubble {
  /** Needs `audio`. */
  sound?: SoundRef;
  /** Needs `notify`. With `true`, the alert's text is the title. */
  notify?: Notification | boolean;
}

export type DismissReason = 'timeout' | 'click' | 'replaced' | 'manual' | 'unpinned';

export interface BubbleHandle {
  readonly id: string;
  /** Rejects once the bubble has closed. */
  update(patch: Bubble): Promise<void>;
  dismiss(): Promise<void>;
  pin(): Promise<void>;
  /** Gives up the pinned place, which closes the bubble. */
  unpin(): Promise<void>;
  onAction(handler: Handler<string>): Unsubscribe;
  onSubmit(handler: Handler<PluginValues>): Unsubscribe;
  onDismiss(handler: Handler<DismissReason>): Unsubscribe;
}

export interface AlertHandle extends BubbleHandle {
  acknowledge(): Promise<void>;
}

export interface Toast {
  text: string;
  tone?: PluginTone;
  durationMs?: number;
}

export interface MenuItem {
  id: string;
  title: string;
  enabled?: boolean;
  checked?: boolean;
}

export interface Command {
  id: string;
  title: string;
  description?: string;
  form?: { fields: FormField[]; submitLabel?: string };
  /** From -1000 to 1000. The highest comes first in the menu. */
  priority?: number;
  /** 5 seconds unless given, and 5 minutes at most. */
  timeoutMs?: number;
}

export interface UiApi {
  bubble(bubble: string | Bubble): Promise<BubbleHandle>;
  /** A bubble that goes first and stays until it is answered. */
  alert(alert: string | Alert): Promise<AlertHandle>;
  toast(toast: string | Toast): Promise<void>;
  menu: {
    setItems(items: MenuItem[]): Promise<void>;
    onSelect(handler: Handler<string>): Unsubscribe;
  };
}
