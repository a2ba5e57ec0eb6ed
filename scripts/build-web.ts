import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { brotliCompressSync, gzipSync } from 'node:zlib'
import { build, type InlineConfig } from 'vite'
import { filesOf, type Manifest, sourcesOf } from '../apps/web/src/app/manifest.ts'
import { CHUNKING } from './web-chunks.ts'

const WEB = resolve('dist/web')
const PRERENDER = resolve('dist/prerender')
const FIRST_LOAD_BUDGET = 120_000
const OFFLINE_PAGES = [
  'home',
  'practice',
  'practice-session',
  'library',
  'ranking',
  'league',
  'progress',
  'who-plays',
  'login',
  'together',
  'classroom',
  'homework',
  'exam',
  'papers',
  'paper',
  'sitting',
]

const config: InlineConfig = { configFile: 'apps/web/vite.config.ts', logLevel: 'warn' }
const withEntry = (...pages: string[]): string[] => pages.flatMap(sourcesOf)

/** The template and manifest are for the server, so they leave the folder that it serves. */
async function buildPrerenderer(manifest: Manifest): Promise<void> {
  await build({
    ...config,
    publicDir: false,
    ssr: { noExternal: true },
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      ssr: 'src/prerender.tsx',
      outDir: PRERENDER,
      emptyOutDir: true,
      target: 'node20',
      minify: true,
    },
  })
  const template = readFileSync(join(WEB, 'index.html'), 'utf8')
    // Each page names its own files.
    .replace(/<script type="module".*?<\/script>|<link rel="(modulepreload|stylesheet)".*?>/g, '')
    .replace('</head>', '<!--head--></head>')
  writeFileSync(
    join(PRERENDER, 'template.html'),
    template.replace(/\s+/g, ' ').replace(/> </g, '><'),
  )
  writeFileSync(join(PRERENDER, 'manifest.json'), JSON.stringify(manifest))
  for (const name of ['index.html', '.vite']) rmSync(join(WEB, name), { recursive: true })
}

async function buildServiceWorker(manifest: Manifest): Promise<void> {
  const urlsOf = (...pages: string[]): string[] =>
    filesOf(manifest, withEntry(...pages)).map((file) => `/${file}`)
  // What those pages load on demand, which a dead network must not keep from loading.
  const onDemand = filesOf(manifest, [
    'src/app/phone-sync.ts',
    'src/host/share-dialog.tsx',
    'src/features/progress/today.tsx',
    'src/features/account/level-form.tsx',
  ]).map((file) => `/${file}`)
  const core = [...new Set([...urlsOf(...OFFLINE_PAGES), ...onDemand])]
  const lessons = urlsOf('course').filter((url) => !core.includes(url))
  const others = readdirSync(join(WEB, 'assets'))
    .map((name) => `/assets/${name}`)
    .filter((url) => !core.includes(url) && !lessons.includes(url))
  const id = createHash('sha256').update(JSON.stringify(manifest)).digest('hex').slice(0, 12)
  await build({
    ...config,
    publicDir: false,
    define: {
      RELEASE: JSON.stringify({ id, core, lessons, others }),
    },
    build: {
      outDir: WEB,
      emptyOutDir: false,
      lib: {
        entry: 'src/service-worker.ts',
        formats: ['iife'],
        name: 'worker',
        fileName: () => 'service-worker.js',
      },
    },
  })
}

function precompress(): void {
  for (const name of readdirSync(join(WEB, 'assets'))) {
    if (name.endsWith('.woff2')) continue
    const path = join(WEB, 'assets', name)
    const bytes = readFileSync(path)
    writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }))
    writeFileSync(`${path}.br`, brotliCompressSync(bytes))
  }
}

function checkFirstLoad(manifest: Manifest, path: string, sources: string[]): void {
  const files = filesOf(manifest, sources)
  const bytes = files.reduce((sum, file) => sum + readFileSync(join(WEB, `${file}.gz`)).length, 0)
  console.log(
    `First load of ${path}: ${(bytes / 1000).toFixed(1)} kB gzip of JS and CSS, in ${files.length} files`,
  )
  if (bytes > FIRST_LOAD_BUDGET)
    throw new Error(`${path} is over its budget of ${FIRST_LOAD_BUDGET / 1000} kB`)
}

export async function buildWeb(): Promise<void> {
  await build({
    ...config,
    build: { outDir: WEB, emptyOutDir: true, manifest: true, rolldownOptions: CHUNKING },
  })
  const manifest = JSON.parse(readFileSync(join(WEB, '.vite/manifest.json'), 'utf8')) as Manifest
  await buildPrerenderer(manifest)
  await buildServiceWorker(manifest)
  precompress()
  checkFirstLoad(manifest, '/', [...sourcesOf('home'), 'src/features/progress/today.tsx'])
  checkFirstLoad(manifest, '/quiz', sourcesOf('quiz'))
}
