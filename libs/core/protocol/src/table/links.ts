import * as Schema from 'effect/Schema';
import type { LinkView } from '../links.ts';
import { Pid, shortText } from './fields.ts';
import { method } from './method.ts';
import { Terminal } from './terminals.ts';

export const LinkCommand = Schema.NonEmptyArray(
  shortText(1024).check(Schema.isPattern(/^[^\0]*$/)),
).check(Schema.isMaxLength(64));

export const TerminalPlaceSchema = Schema.Struct({ pid: Pid, terminal: Schema.optional(Terminal) });

const name = shortText(255);

export const LINK_METHODS = {
  'links.add': method('Adds a [link](links.md), if its command reaches a relay', {
    name,
    command: LinkCommand,
  }).returns<LinkView>(),
  'links.list': method('Describes the links').returns<{ links: LinkView[] }>(),
  'links.remove': method('Ends a link, and takes its rows away', { name }),
  'links.retry': method('Connects a link that is down without further delay', { name }),
  'links.bind': method("Says which terminal a jump to a link's rows goes to, or that none does", {
    name,
    place: Schema.optional(TerminalPlaceSchema),
  }),
  'links.attach': method(
    "Turns the connection into [a link's stream](links.md#the-stream). For the relay",
  ),
  'links.make-way': method('Asks a relay to give up the socket to a host that is starting'),
};
