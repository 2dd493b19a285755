import { MAX_SPEECH_LENGTH } from '@open-pets/agent-events';
import type { PluginBubble, PluginIcon } from '@open-pets/protocol';
import * as z from 'zod';
import { formFieldSchema } from '../fields.ts';
import { identifier, label, optionalLabel, printable } from '../text.ts';
import type { IconRef } from '../types/ui.ts';
import { Refusal } from './errors.ts';
import { accept, assetRef, redactSecrets, speakable, tone } from './params.ts';
import type { Scope } from './scope.ts';

const PRIORITIES = ['low', 'normal', 'high', 'urgent'] as const;
const MAX_MARKDOWN = 1000;
const MAX_DYNAMIC = 2000;
const MAX_PINNED_LINES = 4;

const icon = z.union([z.string().max(64), assetRef]).optional();

const bubbleSchema = z.object({
  text: z.string().optional(),
  markdown: z.string().optional(),
  dynamic: z.boolean().optional(),
  icon,
  svg: assetRef.optional(),
  image: assetRef.optional(),
  hud: z
    .object({
      items: z
        .array(
          z.object({
            label: optionalLabel(40),
            icon,
            value: z.number().overwrite((value) => Math.min(100, Math.max(0, value))),
            tone: z.string().max(20).optional(),
          }),
        )
        .max(4),
    })
    .optional(),
  indicator: z
    .union([z.literal(false), z.object({ label: optionalLabel(80), icon, tone: tone.optional() })])
    .optional(),
  tone: tone.optional(),
  accent: z.string().max(20).optional(),
  durationMs: z.number().min(0).optional(),
  sticky: z.boolean().optional(),
  pin: z.boolean().default(false),
  priority: z.enum(PRIORITIES).optional(),
  dismissOn: z.array(z.enum(['timeout', 'click', 'petClick', 'action', 'outsideClick'])).optional(),
  actions: z
    .array(
      z.object({
        id: identifier,
        label: label(40),
        style: z.enum(['default', 'primary', 'danger']).default('default'),
        dismissesBubble: z.boolean().default(true),
      }),
    )
    .max(4)
    .default([]),
  input: z.looseObject({ submitLabel: optionalLabel(40) }).optional(),
});

export type BubbleSpec = z.infer<typeof bubbleSchema>;

export function parseBubble(scope: Scope, params: unknown): BubbleSpec {
  const spec = accept(bubbleSchema, params);
  scope.need('pet:speak');
  if (spec.dynamic) scope.need('pet:speak:dynamic');
  if (spec.pin) scope.need('pet:pin');
  if (spec.actions.length > 0 || spec.input) scope.need('pet:interact');
  return spec;
}

function longText(text: string, maxLength: number): string {
  if (text.length > maxLength)
    throw new Refusal(`The text is longer than ${maxLength} characters.`);
  return redactSecrets(printable(text));
}

function shortText(text: string, pinned: boolean): string {
  const lines = text.trim().split(/\r?\n/);
  if (!pinned || lines.length === 1) return speakable(text);
  if (lines.length > MAX_PINNED_LINES || lines.join('\n').length > MAX_SPEECH_LENGTH) {
    throw new Refusal(
      `A pinned text has at most ${MAX_PINNED_LINES} lines and ${MAX_SPEECH_LENGTH} characters.`,
    );
  }
  return lines.map(speakable).join('\n');
}

/** The bubble as a page draws it. */
export function drawBubble(
  scope: Scope,
  id: string,
  spec: BubbleSpec,
  alert: boolean,
): PluginBubble {
  const resolveIcon = (ref?: IconRef): PluginIcon | undefined =>
    typeof ref === 'object' ? scope.asset(ref) : ref;
  const indicator = spec.indicator || undefined;
  const picture = spec.image ?? spec.svg;
  const { text, markdown, dynamic, input } = spec;
  if (!(text || markdown || picture || spec.icon || spec.hud || indicator || input)) {
    throw new Refusal('The bubble has nothing to show.');
  }
  return {
    id,
    text: text && (dynamic ? longText(text, MAX_DYNAMIC) : shortText(text, spec.pin)),
    markdown: markdown && longText(markdown, dynamic ? MAX_DYNAMIC : MAX_MARKDOWN),
    heading: indicator?.label,
    icon: resolveIcon(indicator?.icon ?? spec.icon),
    picture: picture && scope.asset(picture),
    meters: (spec.hud?.items ?? []).map((item) => ({ ...item, icon: resolveIcon(item.icon) })),
    tone: spec.tone ?? indicator?.tone ?? 'info',
    accent: spec.accent,
    rank: PRIORITIES.indexOf(spec.priority ?? (alert ? 'high' : 'normal')),
    pinned: spec.pin,
    alert,
    closesOnClick: spec.dismissOn?.includes('click') ?? false,
    actions: spec.actions.map(({ dismissesBubble, ...action }) => action),
    input: input && {
      fields: [accept(formFieldSchema, input)],
      submitLabel: input.submitLabel,
    },
  };
}

/** How long the bubble shows, or `undefined` when it stays until it is dismissed. */
export function lifetime(spec: BubbleSpec, bubble: PluginBubble): number | undefined {
  if (spec.durationMs !== undefined) return spec.durationMs;
  if (spec.sticky || spec.pin || bubble.alert || spec.input || spec.actions.length > 0) return;
  const readingTime = 50 * ((spec.text?.length ?? 0) + (spec.markdown?.length ?? 0));
  return Math.min(30_000, 5000 + readingTime);
}
