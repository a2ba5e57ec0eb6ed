import { posix } from 'node:path'

/** The lines of one area, from the top. `*` stands for any folder that no line names. */
const area = (name: string, ...lines: string[]): string[][] =>
  lines.map((line) => line.split(' ').map((feature) => `${name}/${feature}`))

/** Top to bottom. A module imports only from itself and from the lines below its own. */
const LAYERS: Record<string, string[][]> = {
  'apps/server/src/': [
    ['main.ts'],
    ['cli'],
    ['http.ts', 'jobs.ts'],
    ['router.ts', 'bot.ts'],
    ...area('desk', 'admin-chat', 'players', '*'),
    ...area('learning', 'statistics classes', 'papers', '*'),
    ...area('shop', 'checkout', 'catalogue'),
    ...area('games', 'reports', 'modes.ts', '*', 'sets', 'engine together', 'prizes ranking'),
    ...area(
      'money',
      'wallet',
      'sms pawapay',
      'receipts',
      'deposits withdrawals',
      'risk',
      'protections cards',
    ),
    ...area('people', 'phone', 'auth progress boards', 'leagues', 'account', 'inbox'),
    ...area('bank', 'questions', 'formats media'),
    ...area('site', 'settings alerts', 'audit'),
    ['transport'],
    ['ledger'],
    ['platform'],
  ],
  'apps/web/src/': [
    ['main.tsx', 'prerender.tsx', 'service-worker.ts'],
    ['prerender'],
    ['app'],
    ['pages'],
    ...area(
      'features',
      'desk-import desk-papers',
      'desk-*',
      'desk',
      '*',
      'file-preview ranking together answer-sheet',
      'question-editor',
    ),
    ['host'],
    ['api'],
    ['ui'],
  ],
  'packages/shared/src/': [],
}

const IMPORT = /^(?:import|export)\b([^'"=;()]*?)\bfrom\s+'([^']+)'|\bimport\s*\(?\s*'([^']+)'/gm

const SERVER_CALLS = /(^|\/)api\/trpc\.ts$|^@trpc\/|^@tanstack\//

function moduleOf(path: string, root: string): string {
  const [first = '', second = ''] = path.slice(root.length).split('/')
  const isArea = LAYERS[root]?.flat().some((name) => name.startsWith(`${first}/`))
  return isArea ? `${first}/${second}` : first
}

function lineOf(layers: string[][], name: string): number {
  const mostPreciseFirst = [name, name.replace(/-.*/, '-*'), name.replace(/\/.*/, '/*')]
  const lines = mostPreciseFirst.map((entry) => layers.findIndex((line) => line.includes(entry)))
  return lines.find((line) => line !== -1) ?? -1
}

function checkRelative(root: string, path: string, target: string): string | null {
  if (!target.startsWith(root)) return 'leaves its workspace'
  if (target.includes('/testing/')) return 'ships test code'
  const layers = LAYERS[root] ?? []
  const [from, to] = [moduleOf(path, root), moduleOf(target, root)]
  if (from === to || layers.length === 0) return null
  const depthOf = (name: string): number => lineOf(layers, name)
  const unknown = [from, to].find((name) => depthOf(name) === -1)
  if (unknown) return `involves ${unknown}, which has no layer in scripts/import-rules.ts`
  return depthOf(to) > depthOf(from) ? null : `goes from ${from} to ${to}, which is not below it`
}

export function findViolations(path: string, source: string): string[] {
  const root = Object.keys(LAYERS).find((candidate) => path.startsWith(candidate)) ?? ''
  return Array.from(source.matchAll(IMPORT)).flatMap(([, clause = '', named, bare]) => {
    const specifier = named ?? bare ?? ''
    let problem: string | null = null
    if (path.startsWith('apps/web/src/pages/') && SERVER_CALLS.test(specifier)) {
      problem = 'belongs in a feature, since a page only composes'
    } else if (specifier.startsWith('.')) {
      problem = checkRelative(root, path, posix.join(posix.dirname(path), specifier))
    } else if (specifier.startsWith('@champion/server')) {
      const isAllowed = path.startsWith('apps/web/src/api/') && clause.trim().startsWith('type ')
      problem = isAllowed ? null : 'takes more than the router’s types, or from outside api/'
    }
    return problem ? [`${path}: the import of ${specifier} ${problem}`] : []
  })
}
