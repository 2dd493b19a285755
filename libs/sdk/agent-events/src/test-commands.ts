import { simpleCommands } from './shell-words.ts';

const MAX_INSPECTED_LENGTH = 4096;

const names = (list: string): Set<string> => new Set(list.split(' '));

/** Programs that do nothing but run tests. */
const RUNNERS = names(
  'jest vitest mocha ava tap jasmine karma uvu pytest py.test unittest nose2 nosetests tox nox behave ' +
    'rspec cucumber phpunit pest paratest behat ctest gotestsum ginkgo bats prove busted invoke-pester',
);

/** Programs whose first operand names what to do. */
const SUBCOMMAND_TOOLS = names(
  'npm pnpm yarn bun deno cargo go dotnet swift mix flutter dart stack cabal lein rails composer ' +
    'bazel bazelisk meson playwright ng forge hatch pdm rebar3 dune crystal gleam artisan manage.py ' +
    'django-admin react-scripts hardhat nimble lerna rye pixi mise',
);

/** Programs that take a list of targets, any of which may be the tests. */
const TARGET_TOOLS = names(
  'make gmake just task rake mvn mvnw gradle gradlew sbt ant ninja nx turbo xcodebuild zig',
);

/** Words that only lead up to the real program. */
const WRAPPERS = names(
  'env time timeout nice nohup sudo exec xvfb-run cross-env dotenv xargs npx pnpx bunx uvx c8 nyc ' +
    'if then else do while until ! { run run-script dlx x ' +
    'uv poetry pipenv bundle coverage python py php ruby node tsx sh bash zsh pwsh',
);

/** Programs that run a command in a container or an environment, which may be named first. */
const ENVIRONMENTS = names(
  'docker docker-compose podman kubectl conda mamba micromamba nix devbox',
);

/** Flags whose value is the next word, and so is not the operand. */
const FLAGS_WITH_VALUE = names('-C -F -w -u --prefix --filter --workspace --cwd --dir --with');

const TEST_TASK =
  /^(?:.*:)?(?:tests?|spec|e2e|nextest|runtest|eunit)(?:[:_-].*|[A-Z].*)?$|^[a-z]\w*Tests?$/;
const TEST_SCRIPT = /^(?:run[-_]?)?tests?\.\w+$|^test_\w+\.(?:py|rb)$|[._-](?:test|spec)\.\w+$/;

function programName(word: string): string {
  const name = word.slice(Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1);
  return name
    .toLowerCase()
    .replace(/\.(?:exe|cmd|bat)$|@.*$/, '')
    .replace(/^python[\d.]+$/, 'python');
}

/** Drops flags, variable assignments, durations and toolchain names such as `+nightly`. */
function operands(words: readonly string[]): string[] {
  return words.filter(
    (word, index) =>
      !/^(?:[-+]|\w+=|[\d.]+[smh]?$)/.test(word) && !FLAGS_WITH_VALUE.has(words[index - 1] ?? ''),
  );
}

function toolRunsTests(program: string, rest: readonly string[]): boolean {
  const [first = '', ...others] = rest;
  if (['run', 'run-script', 'task'].includes(first)) {
    const [script = ''] = others;
    return TEST_TASK.test(script) || RUNNERS.has(script);
  }
  if (first === 'workspace') return toolRunsTests(program, others.slice(1));
  if (['exec', 'dlx', 'x'].includes(first)) return operandsRunTests(others);
  if (first === 't') return ['npm', 'pnpm', 'cargo'].includes(program);
  const runsBinaries = ['pnpm', 'yarn', 'bun'].includes(program);
  return TEST_TASK.test(first) || (runsBinaries && first !== '' && operandsRunTests(rest));
}

function environmentRunsTests(rest: readonly string[]): boolean {
  const verb = rest.findIndex((word) => ['run', 'exec', 'develop'].includes(word));
  return verb >= 0 && [1, 2].some((skipped) => operandsRunTests(rest.slice(verb + skipped)));
}

function operandsRunTests(words: readonly string[]): boolean {
  const start = words.findIndex((word) => !WRAPPERS.has(programName(word)));
  if (start < 0) return false;
  const program = programName(words[start] ?? '');
  const rest = words.slice(start + 1);

  if (RUNNERS.has(program) || TEST_SCRIPT.test(program)) return true;
  if (program === 'cypress') return rest[0] === 'run';
  if (ENVIRONMENTS.has(program)) return environmentRunsTests(rest);
  if (SUBCOMMAND_TOOLS.has(program)) return toolRunsTests(program, rest);
  if (!TARGET_TOOLS.has(program)) return false;
  return rest.some((target) => TEST_TASK.test(target) || ['check', 'verify'].includes(target));
}

function runsTests(words: readonly string[]): boolean {
  if (words.includes('--version') || words.includes('--help')) return false;
  const programs = operands(words).map(programName);

  const scriptFlag = words.findIndex((word) => /^-(?:l?c|Command)$/.test(word));
  if (scriptFlag > 0 && programs.slice(0, 3).some((name) => /^(?:ba|z|pw)?sh$/.test(name))) {
    return isTestCommand(words[scriptFlag + 1] ?? '');
  }
  if (['node', 'tsx'].includes(programs[0] ?? '') && words.includes('--test')) return true;
  return operandsRunTests(operands(words));
}

/** Judges by the program that each part of the line runs, and reads only the line's start. */
export function isTestCommand(command: string): boolean {
  return simpleCommands(command.slice(0, MAX_INSPECTED_LENGTH)).some(runsTests);
}
