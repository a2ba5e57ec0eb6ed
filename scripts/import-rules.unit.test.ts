import { expect, test } from 'vitest'
import { findViolations } from './import-rules.ts'

test.each([
  ['apps/server/src/games/quiz/a.ts', "import { post } from '../../ledger/post.ts'"],
  ['apps/server/src/games/quiz/a.ts', "import { b } from './b.ts'"],
  ['apps/server/src/games/new/a.ts', "import { b } from '../engine/b.ts'"],
  ['apps/web/src/api/a.ts', "import type { AppRouter } from '@champion/server/router'"],
  ['apps/web/src/pages/a.tsx', "import { B } from '../features/quiz/b.tsx'"],
  ['apps/web/src/features/quiz/a.tsx', "import { trpc } from '../../api/trpc.ts'"],
  ['apps/web/src/features/desk-new/a.tsx', "import { B } from '../desk/b.tsx'"],
  ['apps/web/src/features/desk-import/a.tsx', "import { B } from '../desk-questions/b.tsx'"],
])('%s may have: %s', (path, source) => {
  expect(findViolations(path, source)).toEqual([])
})

test.each([
  ['apps/server/src/ledger/a.ts', "import {\n  a,\n  b,\n} from '../games/quiz/b.ts'"],
  ['apps/server/src/games/quiz/a.ts', "export { b } from '../contest/b.ts'"],
  ['apps/server/src/games/quiz/a.ts', "import { b } from '../../testing/b.ts'"],
  ['apps/server/src/money/new/a.ts', "import { b } from '../../ledger/b.ts'"],
  ['apps/server/src/games/engine/a.ts', "import { b } from '../quiz/b.ts'"],
  ['apps/server/src/money/wallet/a.ts', "import { b } from '../../games/quiz/b.ts'"],
  ['apps/web/src/features/quiz/a.ts', "const b = await import('../wallet/b.ts')"],
  ['apps/web/src/features/quiz/a.ts', "import { b } from '../desk/b.ts'"],
  ['apps/web/src/features/new-game/a.ts', "import { b } from '../desk-players/b.ts'"],
  ['apps/web/src/features/desk/a.ts', "import { b } from '../desk-players/b.ts'"],
  ['apps/web/src/features/desk-new/a.ts', "import { b } from '../desk-players/b.ts'"],
  ['apps/web/src/pages/a.tsx', "import { trpc } from '../api/trpc.ts'"],
  ['apps/web/src/pages/a.tsx', "import { httpLink } from '@trpc/client'"],
  ['apps/web/src/pages/a.tsx', "import { useQuery } from '@tanstack/react-query'"],
  ['apps/web/src/api/a.ts', "import { appRouter } from '@champion/server/router'"],
  ['packages/shared/src/a.ts', "import '../../../apps/web/src/main.tsx'"],
])('%s may not have: %s', (path, source) => {
  expect(findViolations(path, source)).toHaveLength(1)
})
