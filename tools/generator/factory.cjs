// Nx has no TypeScript loader of its own on Node 20, so the generator is loaded as the build is.
exports.default = async (tree, options) => {
  const { tsImport } = await import('tsx/esm/api');
  const { integrationGenerator } = await tsImport('./src/integration.ts', __filename);
  return integrationGenerator(tree, options);
};
