import { expect, it } from 'vitest';
import { isLogin } from './terminal.ts';

it.each([
  ['ssh build', '/usr/bin/ssh build', true],
  ['ssh -p 2222 build', 'ssh -p2222 -t build tmux attach', true],
  ['ssh -i key -o BatchMode=yes build', 'ssh -L 80:localhost:80 build', true],
  ['ssh build -p 2222', 'ssh -p 2222 build', true],
  ['kubectl exec -i -n prod db --', 'kubectl --namespace=prod exec -it db -- sh -c top', true],
  ['docker exec -i box', 'docker exec -it box bash', true],
  ['kubectl exec -i pod --', 'kubectl exec -ti pod -- sh', true],
  ['kubectl exec -i db -c app --', 'kubectl exec -it --container=app db -- sh -c top', true],
  ['docker exec -i box', 'docker exec -it box sh -c top', true],
  ['ssh build', 'ssh -c aes128-ctr build', true],
  ['kubectl exec -i db -c app --', 'kubectl exec -it web -c app -- sh', false],
  ['kubectl exec -i -c app db --', 'kubectl exec -it db -c proxy -- sh', false],
  ['kubectl exec -i db --', 'kubectl exec -it db -cproxy -- sh', false],
  ['ssh build', 'ssh other', false],
  ['ssh build', 'ssh -fN -L 80:localhost:80 build', false],
  ['ssh build', 'ssh build git-upload-pack shop', false],
  ['ssh build', 'make build', false],
  ['ssh -p 2222 localhost', 'ssh -p 2200 localhost', false],
  ['ssh localhost', 'ssh -p 2200 localhost', false],
  ['ssh build -p 2222', 'ssh other -p 2222', false],
  ['ssh gate', 'ssh -t -J gate other', false],
  ['docker exec -i box', 'docker logs -f box', false],
  ['kubectl exec -i -n prod db --', 'kubectl exec -it -n test db -- sh', false],
  ['wsl.exe --', 'wsl.exe', false],
])('for the link "%s", "%s" is a login: %s', (command, running, expected) => {
  expect(isLogin(command.split(' ') as never, running.split(' '))).toBe(expected);
});
