// One run of a link's command. Nothing that it prints is trusted: whatever breaks a rule ends the run.
import { allowance } from '@open-pets/host';
import type { Machine } from '@open-pets/protocol/paths';
import * as Cause from 'effect/Cause';
import * as Clock from 'effect/Clock';
import * as Effect from 'effect/Effect';
import * as Queue from 'effect/Queue';
import type { StoredLink } from '../store.ts';
import { readLines } from '../stream/lines.ts';
import {
  type FromFar,
  type FromNear,
  type Hello,
  LINE_RATE,
  LINK_VERSION,
  MAX_LINE_BYTES,
  THIS_PROCESS,
  lineOf,
  readFromFar,
} from '../stream/messages.ts';
import { cannotRun, runCommand } from './command.ts';
import { heartbeat } from './heartbeat.ts';
import {
  LinkDown,
  failedToConnect,
  isPrompt,
  unreadable,
  withLastWords,
  wrongVersion,
} from './reasons.ts';

const CONNECT_MS = 20_000;
/** What a command printed as it ended may come a moment after the news of its end. */
const LAST_OUTPUT_MS = 200;
const KEPT_OUTPUT_LENGTH = 2_000;
const MAX_UNREAD_BYTES = 2 ** 20;

const FLOOD = `The command printed more than ${LINE_RATE.lines} lines, or as many errors, in ${LINE_RATE.perMs / 1000} seconds.`;
const ENDLESS_LINE = `The command printed a line of more than ${MAX_LINE_BYTES} bytes.`;
const NO_RELAY = `No relay answered within ${CONNECT_MS / 1000} seconds. The command must pass its input on, as "docker exec -i" does.`;
const ASKS = 'The command asks a question, and a link cannot answer.';
const LOOP = 'The command leads back to this OpenPets, whose sessions are shown already.';

export interface Connection {
  /** Waits for the next messages. The first is a hello, and so is any that follows a far restart. */
  receive: Effect.Effect<readonly FromFar[], LinkDown>;
  send(message: FromNear): void;
}

function faultOf(hello: Hello): LinkDown | undefined {
  if (hello.process === THIS_PROCESS) return new LinkDown({ message: LOOP });
  return hello.version === LINK_VERSION ? undefined : wrongVersion(hello);
}

/** Succeeds once a relay has said hello. The connection lasts until the scope closes, or the relay falls silent. */
export const connect = Effect.fnUntraced(function* (
  command: StoredLink['command'],
  machine: Machine,
) {
  const clock = yield* Clock.Clock;
  const inbox = yield* Queue.unbounded<FromFar, LinkDown>();
  const child = yield* runCommand(command, machine);
  const admits = allowance(LINE_RATE.lines, LINE_RATE.perMs);
  const output = { stdout: '', stderr: '' };
  const pulse = heartbeat(() => send({ type: 'ping' }));
  let hello: Hello | undefined;
  let isListed = false;

  function end(reason: LinkDown): void {
    Queue.failCauseUnsafe(inbox, Cause.fail(reason));
    child.stdout.destroy();
    child.stderr.destroy();
  }
  const endWith = (message: string): void => end(new LinkDown({ message }));
  const notConnected = (what: string): LinkDown =>
    failedToConnect(what, output.stderr.trim() ? output.stderr : output.stdout);

  function keep(stream: keyof typeof output, chunk: Buffer): void {
    output[stream] = (output[stream] + chunk.toString()).slice(-KEPT_OUTPUT_LENGTH);
    if (!hello && isPrompt(output[stream])) end(failedToConnect(ASKS, output[stream]));
  }

  function onLine(line: string): void {
    if (!admits('lines', clock.currentTimeMillisUnsafe())) return endWith(FLOOD);
    const message = readFromFar(line);
    if (typeof message !== 'string' && message.type === 'hello') {
      const fault = faultOf(message);
      if (fault) return end(fault);
      hello = message;
      output.stderr = '';
    }
    // Whatever comes before the hello is a login script's.
    if (!hello || message === 'unknown') return;
    if (message === 'invalid') return end(unreadable(hello));
    isListed ||= message.type === 'listed';
    if (message.type !== 'pong') Queue.offerUnsafe(inbox, message);
    // A relay that never lists its rows must not keep the link connecting for good.
    else if (isListed) pulse.heard();
  }

  function send(message: FromNear): void {
    if (child.stdin.writableLength > MAX_UNREAD_BYTES) endWith('The relay has stopped reading.');
    else child.stdin.write(lineOf(message));
  }

  function onEnd(): void {
    const how = child.signalCode ?? `exit code ${child.exitCode}`;
    const what = hello ? 'The connection was lost' : 'The command ended before a relay answered';
    const words = `${what} (${how}).`;
    if (hello) endWith(withLastWords(words, output.stderr));
    else end(notConnected(words));
  }

  readLines(child.stdout, onLine, () => endWith(ENDLESS_LINE));
  child.stdout.on('data', (chunk: Buffer) => hello ?? keep('stdout', chunk));
  child.stderr.on('data', (chunk: Buffer) => {
    if (admits('errors', clock.currentTimeMillisUnsafe())) keep('stderr', chunk);
    else endWith(FLOOD);
  });
  child.on('error', (cause) => end(cannotRun(command[0], cause)));
  // A program that the command left behind can hold its streams open, and `close` would never come.
  child.on('close', onEnd).on('exit', () => setTimeout(onEnd, LAST_OUTPUT_MS).unref());

  yield* Effect.timeoutOrElse(Queue.peek(inbox), {
    duration: CONNECT_MS,
    orElse: () => Effect.fail(notConnected(NO_RELAY)),
  });

  yield* Effect.forkScoped(Effect.map(Effect.flip(pulse.run), end));

  const connection: Connection = { receive: Queue.takeAll(inbox), send };
  return connection;
});
