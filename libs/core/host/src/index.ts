export { HostConfig } from './config.ts';
export { AlreadyRunning, StartError } from './errors.ts';
export { hostCore, startHost } from './host.ts';
export { Router } from './router.ts';
export { View } from './view.ts';
