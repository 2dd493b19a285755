export { type BundleSpec, bundleOptions } from './bundle.ts';
export { DIST, type Project, ROOT, listProjects } from './workspace.ts';
