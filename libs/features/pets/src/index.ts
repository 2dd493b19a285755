/** Work on the pets on disk. The host and the command line share it, so it needs no running host. */
export { catalogPage, installFromCatalog } from './catalog.ts';
export { importPets } from './import.ts';
export { inspectPet, inspectPets, petFolders } from './inspect.ts';
export { installPath, installZip } from './install.ts';
export { removePet } from './store.ts';
