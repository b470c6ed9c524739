const core = '^packages/core/src'
const gameFolder = `${core}/(?!engine/|protocol/|hex/)([^/]+)/`
const tests = '\\.test\\.ts$|/testing/|/e2e/'

export default {
  forbidden: [
    {
      name: 'no-cycles',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    },
    { name: 'core-stands-alone', from: { path: core }, to: { path: '^(apps|packages/client)/' } },
    { name: 'client-knows-no-app', from: { path: '^packages/client/' }, to: { path: '^apps/' } },
    {
      name: 'apps-are-separate',
      from: { path: '^apps/([^/]+)/src/' },
      to: { path: '^apps/', pathNot: '^apps/$1/' },
    },
    {
      name: 'packages-run-anywhere',
      from: { path: '^packages/', pathNot: tests },
      to: { dependencyTypes: ['core'] },
    },
    { name: 'no-game-imports-another', from: { path: gameFolder }, to: { path: gameFolder, pathNot: `${core}/$1/` } },
    {
      name: 'engine-names-no-game',
      from: {
        path: [`${core}/(engine|protocol)/`, '^packages/client/', '^apps/server/src/(rooms|realtime|storage)/'],
        pathNot: tests,
      },
      to: { path: gameFolder },
    },
    { name: 'source-imports-no-test', from: { path: '/src/', pathNot: tests }, to: { path: tests } },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(apps|packages)/[^/]+/(dist|test-results)/' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.imports.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
}
