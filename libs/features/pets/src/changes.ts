// The code that adds and removes pets. It is loaded on first use, to keep the host's start quick.
export { catalogPage, installFromCatalog } from './catalog.ts';
export { importPets } from './import.ts';
export { installPath, installZip } from './install.ts';
export { removePet } from './store.ts';
