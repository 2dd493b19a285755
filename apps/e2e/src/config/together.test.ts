import { useSandbox } from '@open-pets/testing/vitest';
import { expect, test } from 'vitest';

test('configure runs started together write each entry once, and one removal undoes them', async () => {
  const sandbox = useSandbox();
  const originals = {
    '.cursor/hooks.json': '{ "version": 1, "hooks": {} }',
    '.config/zed/settings.json': '// mine\r\n{ "ui_font_size": 16, }',
  };
  for (const [file, text] of Object.entries(originals)) sandbox.write(file, text);

  const runs = await Promise.all(
    ['cursor', 'zed', 'cursor', 'zed'].map((agent) =>
      sandbox.openpets(['configure', '--agent', agent, '--global', '--yes']),
    ),
  );
  // A run that reads Zed's settings in the instant that they are claimed is refused, as it should be.
  const refused = /changed after this change was planned/;
  expect(runs.filter(({ code, stderr }) => code !== 0 && !refused.test(stderr))).toEqual([]);
  expect(JSON.parse(sandbox.read('.cursor/hooks.json') ?? '').hooks.stop).toHaveLength(1);
  expect(sandbox.read('.config/zed/settings.json')?.match(/"openpets"/g)).toHaveLength(1);

  expect(await sandbox.openpets(['remove', '--all', '--yes'])).toMatchObject({ code: 0 });
  for (const [file, text] of Object.entries(originals)) expect(sandbox.read(file)).toBe(text);
  expect(sandbox.read('.cursor/mcp.json')).toBeUndefined();
});
