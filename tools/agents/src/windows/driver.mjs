// Runs inside Wine, where Node cannot use a Unix pipe as its standard output. It runs the command
// that a request file describes, and writes the outcome beside that file.
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

const requestFile = process.argv[2];
const { args, cwd, env, input, replies } = JSON.parse(readFileSync(requestFile, 'utf8'));
const child = spawn(process.execPath, args, { cwd, env: { ...process.env, ...env } });
const output = { stdout: '', stderr: '' };

function endInputOnceAnswered() {
  if (output.stdout.split('\n').length > replies) child.stdin.end();
}

for (const name of ['stdout', 'stderr']) {
  child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
}
child.stdout.on('data', endInputOnceAnswered);
child.on('close', (code) => {
  writeFileSync(`${requestFile}.outcome`, JSON.stringify({ code, ...output }));
});
if (input) child.stdin.write(input);
endInputOnceAnswered();
