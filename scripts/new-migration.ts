import { mkdirSync, writeFileSync } from 'node:fs'
import { schemaDrift } from '../apps/server/src/testing/schema-diff.ts'

const name = process.argv[2]
if (!name || !/^[a-z0-9_]+$/.test(name)) {
  console.error('Usage: npm run migration -- name_in_snake_case')
  process.exit(1)
}

const directory = `prisma/migrations/${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}_${name}`
const sql = await schemaDrift()
mkdirSync(directory)
writeFileSync(`${directory}/migration.sql`, sql ?? '')
console.log(`Wrote ${directory}/migration.sql${sql ? '' : ' (empty: the schema has not changed)'}`)
