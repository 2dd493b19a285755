import { Argument, InvalidArgumentError } from 'commander';
import { call } from '../call.ts';
import { defineCommand, suggesting, withExamples } from '../define-command.ts';
import { type Output, printJson } from '../output.ts';

const LONGEST_HOURS = 168;

function parseDuration(text: string): number | 'off' {
  if (text === 'off') return text;
  const [, hours = 0, minutes = 0, seconds = 0] =
    /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s)?$/.exec(text) ?? [];
  const total = Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
  if (total === 0)
    throw new InvalidArgumentError('Give a time such as 30m, 2h or 1h30m, or "off".');
  if (total > LONGEST_HOURS * 3600) {
    throw new InvalidArgumentError(`The longest is ${LONGEST_HOURS}h.`);
  }
  return total * 1000;
}

/** Such as "15:30", or "15:30 on Tue Jan 05 2027" when that is not today. */
function timeWords(time: Date): string {
  const day = time.toDateString();
  return time.toTimeString().slice(0, 5) + (day === new Date().toDateString() ? '' : ` on ${day}`);
}

async function quiet(duration: number | 'off', { json }: Output): Promise<void> {
  const doNotDisturb = duration !== 'off';
  const quietUntil = doNotDisturb ? Date.now() + duration : 0;
  const { hostRunning } = await call('settings.update', { doNotDisturb, quietUntil });
  if (json) return printJson({ ok: true, quietUntil: quietUntil || null, hostRunning });

  const until = timeWords(new Date(quietUntil));
  console.log(doNotDisturb ? `No alerts until ${until}.` : 'Alerts are on again.');
  if (!hostRunning)
    console.log('OpenPets is not running on this computer. This holds if it starts.');
}

const duration = new Argument('<duration>', 'such as 30m, 2h or 1h30m; "off" ends it now');

export default defineCommand('quiet', (command) =>
  withExamples(command, 'openpets quiet 30m', 'openpets quiet off')
    .addArgument(suggesting(duration.argParser(parseDuration), ['30m', '1h', '2h', 'off']))
    .option('--json', 'print the result as JSON')
    .action(quiet),
);
