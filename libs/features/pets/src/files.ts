// Where pets are, for commands that only look.
export { foreignFolders } from './foreign-folders.ts';
export { inspectPet, petFolders } from './inspect.ts';
