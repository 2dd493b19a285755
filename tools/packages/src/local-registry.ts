import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { Sandbox } from '@open-pets/testing';
import { runServer } from 'verdaccio';
import { publish } from './publish.ts';

/** A Verdaccio on loopback, for tests. It has no uplink, so it holds only what is published to it. */
export class LocalRegistry {
  private constructor(
    readonly url: string,
    private readonly server: Server,
    private readonly sandbox: Sandbox,
  ) {}

  static async start(): Promise<LocalRegistry> {
    const sandbox = new Sandbox();
    const config = {
      storage: join(sandbox.root, 'storage'),
      auth: { htpasswd: { file: join(sandbox.root, 'htpasswd') } },
      packages: { '**': { access: '$all', publish: '$all' } },
      web: { enable: false },
      log: { type: 'stderr', level: 'fatal' },
      max_body_size: '50mb',
    };
    const file = sandbox.write('verdaccio.yaml', JSON.stringify(config));
    const server = (await runServer(file)) as Server;
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = server.address() as AddressInfo;
    return new LocalRegistry(`http://127.0.0.1:${port}/`, server, sandbox);
  }

  /** Makes it the registry of a throw-away home. npm publishes only with a token, so there is one. */
  useIn(sandbox: Sandbox): void {
    const token = `${this.url.replace('http:', '')}:_authToken=unchecked`;
    const lines = [`registry=${this.url}`, token, 'audit=false', 'update-notifier=false'];
    sandbox.write('.npmrc', `${lines.join('\n')}\n`);
  }

  async publish(folders: readonly string[]): Promise<void> {
    this.useIn(this.sandbox);
    const failed = await publish(folders, { registry: this.url, env: this.sandbox.env });
    if (failed.length > 0) throw new Error(`Not published: ${failed.join(', ')}`);
  }

  async stop(): Promise<void> {
    this.server.close().closeAllConnections();
    await this.sandbox.dispose();
  }
}
