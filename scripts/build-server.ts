import { resolve } from 'node:path'
import { build } from 'vite'

const ENTRIES = [
  'apps/server/src/main.ts',
  'apps/server/src/bank/questions/reader.worker.ts',
  'apps/server/src/money/receipts/statement/statement.worker.ts',
  'apps/server/src/shop/catalogue/course-file/course.worker.ts',
  'apps/server/src/desk/supabase/exports.worker.ts',
]

// Its own build replaces object spread with a helper, which took a tenth of a contest's CPU.
const TRPC_FROM_SOURCE = {
  find: /^@trpc\/server(?=\/|$)/,
  replacement: resolve('node_modules/@trpc/server/src'),
}

/** Bundles our own code and tRPC, and leaves other packages to be loaded from node_modules. */
export async function buildServer(outDir = 'dist/server'): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    resolve: { alias: [TRPC_FROM_SOURCE] },
    build: {
      ssr: true,
      rolldownOptions: { input: ENTRIES },
      outDir,
      emptyOutDir: true,
      target: 'node20',
      minify: false,
    },
    ssr: { noExternal: [/^@champion\//] },
  })
}
