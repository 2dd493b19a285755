import type { Client } from '@open-pets/client';
import type { Finding } from '@open-pets/integration-sdk';
import type { AppStatus, LinkView } from '@open-pets/protocol';

function findingOf({ name, state, problem }: LinkView): Finding {
  if (state !== 'down') return { level: 'ok', message: `The link to ${name} is ${state}.` };
  const remedy = `Once that is mended, run: openpets link retry ${name}`;
  return { level: 'warning', message: `The link to ${name} is down. ${problem}`, remedy };
}

/** The computers that show this machine's sessions, and the machines whose sessions it shows. */
export async function linkFindings(
  client: Client,
  { linkedTo = [] }: Partial<AppStatus>,
): Promise<Finding[]> {
  // A relay has no links of its own, and an earlier version has no such method.
  const { links } = await client.call('links.list', {}).catch(() => ({ links: [] }));
  return [
    ...linkedTo.map(({ computer, name }): Finding => ({
      level: 'ok',
      message: `This machine is linked to ${computer}, which calls it ${name}.`,
    })),
    ...links.map(findingOf),
  ];
}
