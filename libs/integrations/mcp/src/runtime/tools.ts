import type { CallToolResult, Tool } from '@modelcontextprotocol/sdk/types.js';
import { MAX_SPEECH_LENGTH } from '@open-pets/agent-events';
import { REACTIONS, type Shown } from '@open-pets/protocol';
import * as z from 'zod/v4';
import { publicMessage } from './public-message.ts';
import { type Pet, petStatus, statusWords } from './status.ts';

interface Answer {
  text: string;
  data: Record<string, unknown>;
}

interface Definition<Input> extends Pick<Tool, 'name' | 'title' | 'description'> {
  readOnly: boolean;
  input: z.ZodType<Input>;
  /** What a caller that sent anything else is told. It never quotes what was sent. */
  usage: string;
  run(pet: Pet, input: Input): Promise<Answer>;
}

export interface PetTool {
  name: string;
  describe(): Tool;
  /** Never rejects: a failure is a result that the model can read. */
  call(pet: Pet, args: unknown): Promise<CallToolResult>;
}

const textItem = (text: string): CallToolResult['content'] => [{ type: 'text', text }];

function defineTool<Input>(definition: Definition<Input>): PetTool {
  const { readOnly, input, usage, run, ...names } = definition;
  return {
    name: names.name,
    describe: () => ({
      ...names,
      inputSchema: z.toJSONSchema(input, { target: 'draft-7', io: 'input' }) as Tool['inputSchema'],
      annotations: {
        readOnlyHint: readOnly,
        idempotentHint: readOnly,
        destructiveHint: false,
        openWorldHint: false,
      },
    }),
    async call(pet, args) {
      const parsed = input.safeParse(args ?? {});
      if (!parsed.success) return { isError: true, content: textItem(usage) };
      try {
        const { text, data } = await run(pet, parsed.data);
        return { content: textItem(text), structuredContent: data };
      } catch (error) {
        return { isError: true, content: textItem(publicMessage(error)) };
      }
    },
  };
}

const reaction = z.enum(REACTIONS);
const ONE_OF_THE_REACTIONS = `one of: ${REACTIONS.join(', ')}`;

const outcome = (result: Shown, whenShown: string): string =>
  result.shown ? whenShown : 'OpenPets took it, but the user has chosen not to see it.';

export const TOOLS: readonly PetTool[] = [
  defineTool({
    name: 'openpets_status',
    title: 'Check the pet',
    description: 'Tells whether OpenPets is running and which pet is yours. Shows nothing.',
    readOnly: true,
    input: z.object({}),
    usage: 'This tool takes no input.',
    async run(pet) {
      const status = await petStatus(pet);
      return { text: statusWords(status), data: { ...status } };
    },
  }),
  defineTool({
    name: 'openpets_react',
    title: 'Make the pet react',
    description: "Plays a short animation on the user's desktop pet.",
    readOnly: false,
    input: z.object({ reaction }),
    usage: `"reaction" must be ${ONE_OF_THE_REACTIONS}.`,
    async run({ client, leases }, { reaction }) {
      const result = await leases.use((lease) =>
        client.react(reaction, { leaseId: lease?.leaseId }),
      );
      const text = outcome(result, `The pet reacted: ${reaction}.`);
      return { text, data: { ok: true, reaction, result } };
    },
  }),
  defineTool({
    name: 'openpets_say',
    title: 'Make the pet speak',
    description: "Shows one short line in a speech bubble of the user's desktop pet.",
    readOnly: false,
    input: z.object({
      // The speech rules enforce the length, so that a line too long still plays its reaction.
      message: z.string().meta({
        description: 'One plain sentence, with no code, link, file path or secret.',
        minLength: 1,
        maxLength: MAX_SPEECH_LENGTH,
      }),
      reaction: reaction.optional(),
    }),
    usage: `"message" must be text, and "reaction", if given, ${ONE_OF_THE_REACTIONS}.`,
    async run({ client, leases }, { message, reaction }) {
      const result = await leases.use((lease) =>
        client.say(message, { reaction, leaseId: lease?.leaseId }),
      );
      return { text: outcome(result, 'The pet said it.'), data: { ok: true, result } };
    },
  }),
];
