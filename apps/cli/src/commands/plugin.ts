import { type Command, Option } from 'commander';
import { defineCommand, subcommandsOf, withExamples } from '../define-command.ts';
import { type Output, printResult } from '../output.ts';
import { add } from '../plugin/add.ts';
import { inspect } from '../plugin/inspect.ts';
import { disable, enable, list, remove } from '../plugin/manage.ts';
import { type NewOptions, TEMPLATES, scaffold } from '../plugin/scaffold.ts';

function create(name: string, options: NewOptions & Output): void {
  const { id, folder } = scaffold(name, options);
  const words = `Made ${id} in ${folder}. Next, in that folder:\n  npm test\n  openpets plugin add .`;
  printResult(options, { ok: true, id, folder, template: options.template }, words);
}

function validate(path: string, output: Output): void {
  const plugin = inspect(path, output);
  if (!plugin) return;
  const { kind, id, name } = plugin;
  const words = `${name} (${id}) is a valid ${kind === 'companion' ? 'companion plugin' : kind}.`;
  printResult(output, { ok: true, kind, id, name, problems: [] }, words);
}

export default defineCommand('plugin', (command) => {
  withExamples(command, 'openpets plugin new tea --template reminder', 'openpets plugin add tea');
  const below = subcommandsOf(command);
  const subcommand = (name: string, summary: string, example: string): Command =>
    below(name, summary, `openpets plugin ${name} ${example}`);

  subcommand('new', 'write a new plugin, with a passing test', '"Tea time" --template reminder')
    .alias('init')
    .argument('<name>', 'what people will see it as')
    .addOption(
      new Option('--template <template>', 'what to start from').choices(TEMPLATES).default('blank'),
    )
    .option('--dir <folder>', 'where to write it (default: a folder named after it)')
    .option('--id <id>', 'its id (default: made from the name)')
    .option('--author <name>', 'for its package.json')
    .action(create);
  subcommand('validate', 'list every problem with a plugin, running none of its code', './tea-time')
    .argument('[folder]', 'the plugin’s folder', '.')
    .action(validate);
  subcommand('add', 'install or update a plugin, after showing what it may do', './tea-time')
    .argument('<folder>', 'the plugin’s folder')
    .option('-y, --yes', 'approve it without asking')
    .action(add);
  subcommand('list', 'list the plugins and their states', '--json').action(list);
  subcommand(
    'enable',
    'turn on a companion plugin, or retry a broken one',
    'openpets.focus-timer --yes',
  )
    .argument('<id>')
    .option('-y, --yes', 'approve the permissions and hosts that it asks for')
    .action(enable);
  subcommand('disable', 'turn off a companion plugin, keeping its data', 'openpets.focus-timer')
    .argument('<id>')
    .action(disable);
  subcommand(
    'remove',
    'remove a plugin; a companion’s settings and data go with it',
    'local.tea-time',
  )
    .argument('<id>')
    .addOption(new Option('-y, --yes').hideHelp())
    .action(remove);
});
