import { build } from 'vite'

/** Bundles our own code and leaves packages to be loaded from node_modules. */
export async function buildServer(outDir = 'dist/server'): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: {
      ssr: 'apps/server/src/main.ts',
      outDir,
      emptyOutDir: true,
      target: 'node20',
      minify: false,
    },
    ssr: { noExternal: [/^@champion\//] },
  })
}
