/** Stands in for `import.meta` in CommonJS bundles. */
export const importMeta = {
  get url(): string {
    return process.getBuiltinModule('node:url').pathToFileURL(__filename).href;
  },
};
