import { isAppError } from '@champion/shared/errors'
import type { LargeFile } from '../../platform/files/decode-text.ts'
import { readApart, type Reader } from '../../platform/files/read-apart.ts'
import { quote, unreadable } from '../../platform/files/unreadable.ts'
import { readExportRows } from './export-rows.ts'
import { createGatherer, type Gatherer } from './gather-rows.ts'
import type { OldSite } from './old-site.ts'
import { tableWith } from './recognise-table.ts'

/** The command gives paths, so that no file stays in memory while its rows are read. */
export type ExportFile = { name: string } & LargeFile

/** The limits that Supabase's editor offers. */
const ROW_LIMITS = [100, 500, 1000]

async function readExport({ site, add }: Gatherer, file: ExportFile): Promise<void> {
  const { name } = file
  const skip = (where: string, reason: string): void => void site.skipped.push({ where, reason })
  let source: OldSite['sources'][number] | undefined
  let lastBadRow: string | undefined
  await readExportRows(file, {
    onEmptyFile: () => skip(name, 'Ce fichier est vide.'),
    onColumns(columns) {
      const table = tableWith(columns)
      if (table) site.sources.push((source = { name, table, rows: 0 }))
      else
        skip(
          name,
          `Ses colonnes (${quote(columns.join(', '))}) ne sont celles d’aucune table de l’ancien site.`,
        )
      return table !== null
    },
    onRow(row, place) {
      if (!source) return
      source.rows++
      lastBadRow = undefined
      add(source.table, row, `${name}, ${place}`)
    },
    onBadRow(place) {
      lastBadRow = place
      skip(`${name}, ${place}`, 'Ses valeurs ne correspondent pas aux colonnes du fichier.')
    },
  })
  const reason = lastBadRow
    ? `Il s’arrête au milieu d’une ligne (${lastBadRow}).`
    : ROW_LIMITS.includes(source?.rows ?? 0) &&
      `Il compte exactement ${source?.rows} lignes, l’une des limites de l’éditeur SQL. Choisissez « No limit », puis exportez de nouveau.`
  if (reason) site.cutShort.push({ where: name, reason })
}

/** It holds its thread: a server calls `readExportsApart`. */
export async function readExports(files: ExportFile[]): Promise<OldSite> {
  const gatherer = createGatherer()
  for (const file of files) {
    await readExport(gatherer, file).catch((error: unknown) => {
      if (!isAppError(error)) throw error
      // Without one of its tables, the rest would give wrong balances.
      const cause = error.message.includes('Office')
        ? 'Ce fichier n’est ni un CSV ni un JSON. Donnez les exports tels que Supabase les a faits.'
        : error.message
      throw unreadable(`${quote(file.name)} : ${cause}`)
    })
  }
  return gatherer.site
}

const READER: Reader = { entry: 'desk/supabase/exports.worker.ts', heapMb: 400 }

export const readExportsApart = (files: ExportFile[]): Promise<OldSite> => readApart(READER, files)
