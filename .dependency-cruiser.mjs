// Checks for import cycles, as a part of `npm run lint`. Imports of types count too.
export default {
  forbidden: [
    { name: 'no-cycle', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'host-folders-depend-one-way',
      severity: 'error',
      scope: 'folder',
      from: { path: '^libs/core/host/src/' },
      to: { circular: true },
    },
  ],
  options: {
    includeOnly: '^(apps|libs|tools)/',
    exclude: '/(node_modules|dist|fixtures|templates|pinned)/',
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['default'] },
  },
};
