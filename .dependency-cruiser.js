const core = '^packages/core/src'
const gameFolder = `${core}/(?!engine/|protocol/|hex/|tournament/)([^/]+)/`
const tests = '\\.test\\.ts$|/testing/|/e2e/'
const web = '^apps/web/src'
const server = '^apps/server/src'

/** Each step may import only from the steps after it. Those on one step are alternatives in a pattern. */
function inOrder(name, root, steps) {
  return steps.slice(1).map((step, index) => ({
    name: `${name}-imports-run-down`,
    from: { path: `${root}/(${step})`, pathNot: tests },
    to: { path: `${root}/(${steps.slice(0, index + 1).join('|')})` },
  }))
}

export default {
  forbidden: [
    { name: 'no-cycles', from: {}, to: { circular: true } },
    { name: 'packages-know-no-app', from: { path: '^packages/' }, to: { path: '^apps/' } },
    { name: 'client-knows-no-library', from: { path: '^packages/client/' }, to: { path: '^packages/library/' } },
    { name: 'core-stands-alone', from: { path: core }, to: { path: '^packages/(?!core/)' } },
    {
      name: 'apps-are-separate',
      from: { path: '^apps/([^/]+)/src/' },
      to: { path: '^apps/', pathNot: '^apps/$1/' },
    },
    {
      name: 'packages-run-anywhere',
      from: { path: '^packages/[^/]+/src/', pathNot: tests },
      to: { dependencyTypes: ['core'] },
    },
    { name: 'no-game-imports-another', from: { path: gameFolder }, to: { path: gameFolder, pathNot: `${core}/$1/` } },
    {
      name: 'engine-names-no-game',
      from: {
        path: [
          `${web}/(club|replay|solo|room|player|components|platform)/`,
          '^packages/client/',
          `${server}/(club|players|realtime|rooms|http|storage|platform)/`,
        ],
        pathNot: tests,
      },
      to: { path: gameFolder },
    },
    ...inOrder('core', core, [
      '[^/]+$',
      '(?!engine/|protocol/|hex/|tournament/)[^/]+/',
      'tournament/',
      'hex/|engine/',
      'protocol/',
    ]),
    ...inOrder('server', server, [
      'cli/',
      '[^/]+$',
      'games/',
      'club/',
      'players/',
      'realtime/',
      'rooms/',
      'http/',
      'storage/',
      'platform/',
    ]),
    ...inOrder('server-games', `${server}/games`, ['index\\.ts', '[^/]+/', '(?!index\\.ts)[^/]+$']),
    {
      name: 'no-server-game-imports-another',
      from: { path: `${server}/games/([^/]+)/`, pathNot: tests },
      to: { path: [`${server}/games/[^/]+/`, gameFolder], pathNot: [`${server}/games/$1/`, `${core}/$1/`] },
    },
    ...inOrder('web', web, [
      '[^/]+$',
      'views/',
      'games/',
      'club/',
      'replay/',
      'solo/',
      'room/',
      'player/',
      'components/',
      'platform/',
    ]),
    ...inOrder('web-games', `${web}/games`, ['index\\.ts', '(?!locales/)[^/]+/', '(?!index\\.ts)[^/]+$|locales/']),
    ...inOrder('web-cards', `${web}/games/cards`, ['[^/]+$', 'table/', 'editor/', 'decks/', 'library/', 'faces/']),
    {
      name: 'only-the-router-imports-views',
      from: { path: web, pathNot: `${web}/(router\\.ts|views/)` },
      to: { path: `${web}/views/` },
    },
    {
      name: 'no-game-screen-imports-another',
      from: { path: `${web}/games/([^/]+)/` },
      to: { path: `${web}/games/(?!locales/)[^/]+/`, pathNot: `${web}/games/$1/` },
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
