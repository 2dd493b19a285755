import { withExamples } from '../define-command.ts';
import { type Output, printResult } from '../output.ts';
import { diagnose, isBroken } from '../setup/diagnosis.ts';
import { diagnosisText } from '../setup/diagnosis-text.ts';
import { defineSetupCommand, perform } from '../setup/session.ts';

interface Options extends Output {
  cwd?: string;
  deep?: boolean;
}

export default defineSetupCommand('doctor', (command, roster) =>
  withExamples(command, 'openpets doctor', 'openpets doctor --deep --json')
    .option('--deep', 'also run the installed hooks and servers, without showing on the pet')
    .option('--cwd <folder>', 'the project to check as well, when it is not the working folder')
    .option('--json', 'print one JSON value')
    .action(async (options: Options) => {
      const diagnosis = await perform(diagnose(roster, options));
      printResult(options, diagnosis, diagnosisText(diagnosis));
      if (isBroken(diagnosis)) process.exitCode = 1;
    }),
);
