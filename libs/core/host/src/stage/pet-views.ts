import { SPEECH_POOLS_BY_LANGUAGE } from '@open-pets/agent-events';
import type {
  Bubble,
  Language,
  PetSummary,
  PetView,
  Reaction,
  SessionRow,
  Settings,
} from '@open-pets/protocol';
import type { Overlays } from './overlays.ts';
import type { Seat } from './seats.ts';

/** What plugins add to the default pet. */
export interface Decoration {
  /** Shown while the pet would otherwise be idle. */
  restingReaction?: Reaction;
  /** Keeps the pet on screen although "hide when idle" is on. */
  keepVisible?: boolean;
}

export interface Scene {
  /** Highest state first. */
  rows: readonly SessionRow[];
  reactionOfRow(id: string): Reaction;
  pets: ReadonlyMap<string, PetSummary>;
  defaultPetId: string;
  seats: readonly Seat[];
  overlays: Overlays;
  decoration: Decoration;
  settings: Settings;
  language: Language;
}

function waitBubble({ need }: SessionRow, language: Language): Bubble {
  const pools = SPEECH_POOLS_BY_LANGUAGE[language];
  return { text: pools[need === 'question' ? 'question' : 'permission'][0] };
}

function viewOf(petId: string, rows: readonly SessionRow[], scene: Scene): PetView {
  const { settings } = scene;
  const isDefault = petId === scene.defaultPetId;
  const { restingReaction = 'idle', keepVisible } = isDefault ? scene.decoration : {};
  const overlays = scene.overlays.of(petId);
  const waiting = rows.filter(({ state }) => state === 'waiting');

  // A muted reaction gives way to the next session's.
  const own = rows.map(({ id }) => scene.reactionOfRow(id)).find((reaction) => reaction !== 'idle');
  const reaction = own === 'waiting' ? own : (overlays?.reaction?.value ?? own ?? 'idle');

  const overlaid = overlays?.bubble;
  const asking =
    own === 'waiting' && waiting[0] ? waitBubble(waiting[0], scene.language) : undefined;
  // A line that somebody chose to say may stand in for a while. Another session's stock line may not.
  const spoken = overlaid?.sessionId ? (asking ?? overlaid.value) : (overlaid?.value ?? asking);
  const bubble = settings.speechEnabled ? spoken : spoken?.media && { media: spoken.media };

  const resting = rows.every(({ state }) => state === 'idle' || state === 'stale');
  return {
    petId,
    isDefault,
    requested: scene.seats.some(({ pet, source }) => pet.id === petId && source === 'request'),
    reaction: reaction === 'idle' ? restingReaction : reaction,
    cue: overlays?.cue ?? 0,
    bubble: bubble ?? null,
    needsYou: waiting.length,
    sessionIds: rows.map(({ id }) => id),
    hidden: settings.hideWhenIdle && resting && reaction === 'idle' && !bubble && !keepVisible,
  };
}

/** What each pet shows: its highest session, under any overlay that does not hide a wait. */
export function petViews(scene: Scene): PetView[] {
  const petIds = [
    scene.defaultPetId,
    ...scene.seats.map(({ pet }) => pet.id),
    // One that has been removed or broken meanwhile has nothing left to draw.
    ...scene.overlays.announcing().filter((id) => scene.pets.get(id)?.broken === false),
  ];
  const rowsByPet = new Map(petIds.map((petId) => [petId, [] as SessionRow[]]));
  for (const row of scene.rows) rowsByPet.get(row.petId)?.push(row);
  return [...rowsByPet].map(([petId, rows]) => viewOf(petId, rows, scene));
}
