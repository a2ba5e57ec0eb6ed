import { build } from 'vite'

const ENTRIES = [
  'apps/server/src/main.ts',
  'apps/server/src/bank/questions/reader.worker.ts',
  'apps/server/src/money/receipts/statement/statement.worker.ts',
  'apps/server/src/shop/catalogue/course-file/course.worker.ts',
  'apps/server/src/desk/supabase/exports.worker.ts',
]

/** Bundles our own code and leaves packages to be loaded from node_modules. */
export async function buildServer(outDir = 'dist/server'): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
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
