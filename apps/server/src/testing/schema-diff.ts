/// <reference lib="dom" />
import { readdirSync, readFileSync } from 'node:fs'
import { PGlite } from '@electric-sql/pglite'
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils'
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg'
import { PrismaPGlite } from 'pglite-prisma-adapter'
import { readMigrations } from '../platform/database/migrate.ts'
import { packagePath } from '../platform/package-root.ts'

// The package ships bundler-style bindings without types, so the module is wired by hand.
const wasmUrl = new URL(
  'schema_engine_bg.wasm',
  import.meta.resolve('@prisma/schema-engine-wasm/schema_engine_bg'),
)
const { exports: wasm } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(wasmUrl)), {
  './schema_engine_bg.js': bindings,
})
bindings.__wbg_set_wasm(wasm)
if (typeof wasm.__wbindgen_start === 'function') wasm.__wbindgen_start()

/**
 * The SQL that takes `db` (all migrations applied) to `schema`, or null when they agree.
 * Serves both for writing the next migration and for the drift test.
 * Prisma does not see CHECK constraints or triggers: write those by hand.
 */
async function schemaDiff(db: PGlite, schema: string): Promise<string | null> {
  const files = [{ path: 'schema.prisma', content: schema }]
  const engine = await bindings.SchemaEngine.new(
    { datamodels: [['schema.prisma', schema]] },
    () => {},
    bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(db)),
  )
  const { exitCode, stdout } = await engine.diff({
    from: { tag: 'schemaDatasource', files, configDir: '.' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  })
  return exitCode === 0 ? null : stdout
}

/** All the schema's files, as one text. */
export function readSchema() {
  const models = readdirSync(packagePath('prisma/models')).map((name) => `models/${name}`)
  return ['schema.prisma', ...models]
    .map((file) => readFileSync(packagePath('prisma', file), 'utf8'))
    .join('\n')
}

/** What the schema asks for beyond the migrations, or null. */
export async function schemaDrift(schema = readSchema()) {
  const db = await PGlite.create()
  try {
    for (const { sql } of readMigrations()) await db.exec(sql)
    return await schemaDiff(db, schema)
  } finally {
    await db.close()
  }
}
