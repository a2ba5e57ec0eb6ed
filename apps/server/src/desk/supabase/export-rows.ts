import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { JSONParser } from '@streamparser/json'
import { CsvError, parse } from 'csv-parse'
import { isObject } from '../../bank/formats/is-object.ts'
import { decodeInPieces, type LargeFile } from '../../platform/files/decode-text.ts'
import { findSeparator } from '../../platform/files/read-csv.ts'
import { unreadable } from '../../platform/files/unreadable.ts'
import type { OldRow } from './gather-rows.ts'
import { tableWith } from './recognise-table.ts'

export interface RowSink {
  /** Called once, before any row. Rows are read only if it returns true. */
  onColumns(columns: string[]): boolean
  onRow(row: OldRow, place: string): void
  onBadRow(place: string): void
  onEmptyFile(): void
}

const nameOf = (column: string): string => column.trim().toLowerCase()

async function readJson(pieces: AsyncIterable<string>, sink: RowSink): Promise<void> {
  const parser = new JSONParser({ paths: ['$.*'], keepStack: false })
  let count = 0
  let isWanted: boolean | undefined
  parser.onValue = ({ value }) => {
    const place = `élément ${++count}`
    if (!isObject(value)) return sink.onBadRow(place)
    isWanted ??= sink.onColumns(Object.keys(value))
    if (isWanted) sink.onRow(value, place)
  }
  parser.onError = () => {
    throw unreadable(
      `Ce fichier JSON est mal formé ou incomplet après l’élément ${count}. Exportez-le de nouveau.`,
    )
  }
  for await (const piece of pieces) parser.write(piece)
  if (!parser.isEnded) parser.end()
}

async function readCsvRows(
  pieces: AsyncIterable<string>,
  start: string,
  sink: RowSink,
): Promise<void> {
  const isHeader = (cells: readonly string[]): boolean => tableWith(cells.map(nameOf)) !== null
  const isDeclared = /^"?sep=/i.test(start)
  let columns: string[] | undefined
  let isWanted = false
  const parser = parse({
    delimiter: findSeparator(start, isHeader) ?? ',',
    record_delimiter: ['\r\n', '\n', '\r'],
    from_line: isDeclared ? 2 : 1,
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_empty_values: true,
    skip_empty_lines: true,
    on_record(cells, { lines }) {
      if (!columns) isWanted = sink.onColumns((columns = cells.map(nameOf)))
      else if (!isWanted) return null
      else if (cells.length < columns.length || cells.slice(columns.length).some(Boolean))
        sink.onBadRow(`ligne ${lines}`)
      else
        sink.onRow(
          Object.fromEntries(columns.map((name, at) => [name, cells[at]])),
          `ligne ${lines}`,
        )
      return null
    },
  })
  await pipeline(Readable.from(pieces), parser.resume()).catch((error: unknown) => {
    if (!(error instanceof CsvError)) throw error
    throw unreadable(
      `Ce fichier CSV s’arrête au milieu d’un texte, vers la ligne ${Number(error.lines)}. Exportez-le de nouveau.`,
    )
  })
}

/** Reads a CSV or JSON export a piece at a time. */
export async function readExportRows(file: LargeFile, sink: RowSink): Promise<void> {
  const decoded = decodeInPieces(file)
  const first = await decoded.next()
  if (first.done) return sink.onEmptyFile()
  const start = first.value.replace(/^[\s\ufeff]+/, '')
  const pieces = (async function* () {
    yield start
    yield* decoded
  })()
  if (start.startsWith('[')) await readJson(pieces, sink)
  else await readCsvRows(pieces, start, sink)
}
