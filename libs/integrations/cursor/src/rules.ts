import { removeBlock, setBlock } from '@open-pets/config';
import {
  MCP_INSTRUCTIONS,
  type Part,
  type PartContext,
  type PartState,
  joinOn,
  managedBlock,
} from '@open-pets/integration-sdk';
import * as Effect from 'effect/Effect';

const MAX_RULES_BYTES = 64 * 1024;

const MARKERS = {
  start: '<!-- OPENPETS:CURSOR_RULES:START -->',
  end: '<!-- OPENPETS:CURSOR_RULES:END -->',
};

/** Cursor wants this on the first line, so it stands outside the markers. */
const FRONT_MATTER = `---
description: When and how to use the OpenPets desktop pet
alwaysApply: true
---
`;

const ANY_FRONT_MATTER = /^---\r?\n(?:.*\r?\n)*?---(?:\r?\n|$)/;

/** The project's rule file. Its marker pair makes it ours, and the user may write around the pair. */
export function rules({ machine, project, files }: PartContext): Part {
  const path = joinOn(machine, project, '.cursor', 'rules', 'openpets.mdc');
  const file = { path, project, maxBytes: MAX_RULES_BYTES };
  const block = managedBlock({ label: 'Rules', file, markers: MARKERS, body: MCP_INSTRUCTIONS });
  const aroundBlock = Effect.map(files.readText(file), (text = '') =>
    removeBlock(path, text, MARKERS).trim(),
  );

  return {
    label: block.label,
    inspect: Effect.fnUntraced(function* (context) {
      const state = yield* block.inspect(context);
      if (state.status !== 'missing' || !(yield* aroundBlock)) return state;
      const reason = `${path} has no OpenPets markers, so it is someone else's.`;
      return { status: 'conflict', reason } satisfies PartState;
    }),
    connect: Effect.fnUntraced(function* (context, state) {
      const displace = state.status === 'conflict';
      if (!displace && (yield* aroundBlock)) return yield* block.connect(context, state);
      const whole = setBlock(path, FRONT_MATTER, MARKERS, MCP_INSTRUCTIONS);
      return yield* files.writeOwned(file, whole, { displace });
    }),
    remove: Effect.fnUntraced(function* (context, state) {
      const usersText = (yield* aroundBlock).replace(ANY_FRONT_MATTER, '');
      return yield* usersText ? block.remove(context, state) : files.removeOwned(file);
    }),
  };
}
