// Few requests on 3G, and files that stay cached from one release to the next.
import type { Rolldown } from 'vite'

const LIBRARIES = /node_modules\/(react|react-dom|wouter|regexparam|scheduler|@tanstack|@trpc)\//
/** It leads to every page's file, so it changes with each release, and no page may import it. */
const ENTRY = /\/src\/(app\/|main\.)|index\.html$/

const anyOf = (names: string): RegExp => new RegExp(`/(${names.trim().split(/\s+/).join('|')})\\.`)

/** What most pages share, beyond what the app needs to start. */
const KIT = anyOf(`
  ui/data ui/ring ui/question-card ui/rich-text ui/mascot ui/subject host/main-action host/feel
  src/subjects src/money src/rewards src/play src/text`)
const PLAY = anyOf(`
  play/timed-play api/insist api/use-request-id ui/use-elapsed ui/result-card
  host/share-button auth/sign-in-prompt`)
const SERIES = anyOf('practice/answer-next practice/practice-card practice/today-tiles')
const GOAL = anyOf('progress/daily-goal icons/shield icons/target')

function isNeededAtStart(id: string, graph: Rolldown.ChunkingContext): boolean {
  // A Set also visits what is added while it is being walked.
  const ids = new Set([id])
  for (const each of ids) {
    const module = graph.getModuleInfo(each)
    if (module?.isEntry) return true
    for (const importer of module?.importers ?? []) ids.add(importer)
  }
  return false
}

const kitOrNothing = (id: string, graph: Rolldown.ChunkingContext): string | null =>
  !ENTRY.test(id) && (KIT.test(id) || isNeededAtStart(id, graph)) ? 'kit' : null

export const CHUNKING: Rolldown.RolldownOptions = {
  // tRPC's socket link is never used, but looks to the bundler as if it had effects.
  treeshake: { moduleSideEffects: [{ test: /@trpc\/client\/dist\/wsLink/, sideEffects: false }] },
  output: {
    codeSplitting: {
      groups: [
        { name: 'libraries', priority: 2, test: LIBRARIES },
        { debugName: 'kit', name: kitOrNothing, priority: 1 },
        { name: 'series', test: SERIES },
        { name: 'goal', test: GOAL },
        { name: 'play', test: PLAY },
      ],
    },
  },
}
