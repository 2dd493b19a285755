import { printJson, withExamples } from '../define-command.ts';
import { diagnose, isBroken } from '../setup/diagnosis.ts';
import { diagnosisText } from '../setup/diagnosis-text.ts';
import { defineSetupCommand, perform, requireOwnHome } from '../setup/session.ts';

interface Options {
  cwd?: string;
  deep?: boolean;
  json?: boolean;
}

export default defineSetupCommand('doctor', (command, roster) =>
  withExamples(command, 'openpets doctor', 'openpets doctor --deep --json')
    .option('--deep', 'also run the installed hooks and servers, without showing on the pet')
    .option('--cwd <folder>', 'the project to check as well, when it is not the working folder')
    .option('--json', 'print one JSON value')
    .action(async ({ cwd, deep = false, json }: Options) => {
      await requireOwnHome();
      const diagnosis = await perform(diagnose(roster, { cwd, deep }));
      if (json) printJson(diagnosis);
      else console.log(diagnosisText(diagnosis));
      if (isBroken(diagnosis)) process.exitCode = 1;
    }),
);
