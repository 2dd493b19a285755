import { expect, it } from 'vitest';
import { isTestCommand } from './test-commands.ts';
import { classifyTool } from './tools.ts';

it.each([
  'npm test',
  'npm t',
  'npm run test:unit -- --watch=false',
  'npm --prefix web test 2>&1 | tail -5',
  'cd api && CI=1 timeout 60s pnpm --filter core test',
  'yarn workspace web test',
  'yarn jest',
  'pnpm exec vitest run',
  'npx -y vitest@4 run',
  './node_modules/.bin/mocha',
  'npx playwright test',
  'npx nx run web:test',
  'node --test',
  'bun test',
  'deno test -A',
  'python3.12 -m pytest -q',
  'python -m unittest discover',
  'python manage.py test',
  'uv run pytest',
  'poetry run tox',
  'go test ./...',
  'cargo +nightly test',
  'cargo nextest run',
  'mvn -q clean verify',
  './gradlew :app:testDebugUnitTest',
  'dotnet test',
  'bundle exec rspec',
  'bin/rails test',
  'vendor/bin/phpunit',
  'php artisan test',
  'mix test',
  'swift test',
  'flutter test',
  'make -j4 check',
  'ctest --output-on-failure',
  './run_tests.sh',
  'bash -lc "npm test"',
  'echo start\n(cd web; npm test)',
  'cat > a <<EOF\nhello\nEOF\npytest',
])('%j runs tests', (command) => {
  expect(isTestCommand(command)).toBe(true);
});

it.each([
  'cat test.txt',
  'git commit -m "fix tests"',
  'git commit -m "wip; npm test"',
  "echo 'a && pytest'",
  'ls tests',
  'mkdir test',
  'test -f a.txt',
  'grep -r jest package.json',
  'npm install -D vitest',
  'yarn add jest',
  'pip install pytest',
  'npm run build # then npm test',
  'npm run latest',
  'cargo build --tests',
  'mvn package -DskipTests',
  'pytest --version',
  'vim app.test.ts',
  'cat > notes <<EOF\nnpm test\nEOF',
  'git commit -m "$(cat <<\'EOF\'\nSay "hi"\npytest passes\nEOF\n)"',
  `echo ${'a'.repeat(5000)}; npm test`,
  '',
])('%j runs no tests', (command) => {
  expect(isTestCommand(command)).toBe(false);
});

it.each([
  ['Edit', undefined, 'editing'],
  ['MultiEdit', undefined, 'editing'],
  ['apply_patch', 'npm test', 'editing'],
  ['write_file', undefined, 'editing'],
  ['str_replace_editor', undefined, 'editing'],
  ['TodoWrite', undefined, 'working'],
  ['mcp__db__write_row', undefined, 'working'],
  ['Bash', 'npm test', 'testing'],
  ['run_shell_command', 'pytest', 'testing'],
  ['Bash', 'ls', 'working'],
  ['Read', 'npm test', 'working'],
  [undefined, undefined, 'working'],
])('classifies %s with %j as %s', (name, command, activity) => {
  expect(classifyTool(name, command)).toBe(activity);
});
