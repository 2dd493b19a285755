import { expect, it } from 'vitest';
import { isLogin } from './terminal.ts';

it.each([
  ['ssh build', '/usr/bin/ssh build', true],
  ['ssh -p 2222 build', 'ssh -t build tmux attach', true],
  ['docker exec -i box', 'docker exec -it box bash', true],
  ['kubectl exec -i pod --', 'kubectl exec -ti pod -- sh', true],
  ['ssh build', 'ssh other', false],
  ['ssh build', 'ssh -fN -L 80:localhost:80 build', false],
  ['ssh build', 'ssh build git-upload-pack shop', false],
  ['ssh build', 'make build', false],
  ['wsl.exe --', 'wsl.exe', false],
])('for the link "%s", "%s" is a login: %s', (command, running, expected) => {
  expect(isLogin(command.split(' ') as never, running.split(' '))).toBe(expected);
});
