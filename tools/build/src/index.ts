export { bundleOptions } from './bundle.ts';
export { NOTICES_SUFFIX } from './notices.ts';
export { DIST, type Project, ROOT, listProjects, readManifest } from './workspace.ts';
