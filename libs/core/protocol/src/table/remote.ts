import * as Schema from 'effect/Schema';
import type { Pairing, RemoteView } from '../remote.ts';
import { method } from './method.ts';

const oneClient = { clientId: Schema.String };

export const REMOTE_METHODS = {
  'remote.enable': method(
    'Turns on [remote control](remote.md). Beyond loopback it needs the acknowledgement',
    {
      bind: Schema.String,
      port: Schema.Number,
      acknowledgeUnencrypted: Schema.optional(Schema.Boolean),
    },
  ).returns<RemoteView>(),
  'remote.disable': method('Stops listening, and keeps the pairings').returns<RemoteView>(),
  'remote.list': method('Describes the listener and the paired clients').returns<RemoteView>(),
  'remote.pair': method('Pairs a client, and gives its token once', {
    name: Schema.String,
    canSay: Schema.Boolean,
  }).returns<Pairing>(),
  'remote.rotate': method('Gives a client a new token', oneClient).returns<Pairing>(),
  'remote.revoke': method('Unpairs a client', oneClient).returns<RemoteView>(),
};
