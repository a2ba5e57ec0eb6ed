import { plainTextOf } from '@champion/shared/formula/render'
import { readUnderlineTags, unifyFormulas } from '../../../bank/formats/formula-marks.ts'
import { type SkippedItem, tidyText } from '../../../bank/formats/question-draft.ts'
import { GARBLED_ACCENTS, isGarbled } from '../../../platform/files/garbled.ts'
import { openFile } from '../../../platform/files/open-file.ts'
import { unreadable } from '../../../platform/files/unreadable.ts'
import { wordToMarkdown } from './word-markdown.ts'

export interface CourseFile {
  /** Their pictures are data URIs. */
  lessons: { title: string; body: string }[]
  warnings: SkippedItem[]
}

const MAX_LESSONS = 100
const FRONT_MATTER = /^---\s*\n\w+ ?:[^]*?\n---\s*\n/
/** Before the first lesson, less than this is the document's title. */
const SHORTEST_INTRODUCTION = 200
const HEADING = /^(#{1,6})[ \t]+(.*?)[ \t#]*$/

/** The level whose headings start lessons: the highest that comes twice. */
function lessonLevel(lines: (string | undefined)[]): string | undefined {
  const levels = lines.flatMap((line) => HEADING.exec(line ?? '')?.[1] ?? []).sort()
  return levels.find((level, at) => levels[at + 1] === level) ?? levels[0]
}

function cutLessons(markdown: string): CourseFile['lessons'] {
  const lines = markdown.replace(FRONT_MATTER, '').split(/\r\n?|\n/)
  let isCode = false
  const prose = lines.map((line) => {
    if (line.startsWith('```')) isCode = !isCode
    return isCode ? undefined : line
  })
  const level = lessonLevel(prose)
  const lessons = [{ title: 'Introduction', lines: [] as string[] }]
  for (const [at, line] of lines.entries()) {
    const [, marks = '', title = ''] = HEADING.exec(prose[at] ?? '') ?? []
    if (title && level && marks.length <= level.length) lessons.push({ title, lines: [] })
    else lessons.at(-1)?.lines.push(line)
  }
  const [opening, first] = lessons.filter((lesson) => lesson.lines.join('').trim())
  if (
    opening === lessons[0] &&
    first &&
    (opening?.lines.join('').length ?? 0) < SHORTEST_INTRODUCTION
  )
    first.lines.unshift(...(opening?.lines.splice(0) ?? []), '')
  return lessons
    .map(({ title, lines: own }) => ({
      title: plainTextOf(tidyText(title))
        .replace(/\*\*/g, '')
        .slice(0, 120)
        .replace(/\p{Surrogate}$/u, ''),
      body: own
        .join('\n')
        .replace(/\n{3,}/g, '\n\n')
        .trim()
        .normalize('NFC'),
    }))
    .filter(({ body }) => body)
}

/** A Word or Markdown document, cut into lessons at its headings. It holds its thread. */
export function readCourseFile(bytes: Uint8Array): CourseFile {
  const file = openFile(bytes)
  if (file.kind === 'workbook')
    throw unreadable(
      'Ce fichier est un classeur Excel. Une formation part d’un document Word ou Markdown.',
    )
  const warnings: SkippedItem[] = []
  const markdown =
    file.kind === 'text'
      ? readUnderlineTags(unifyFormulas(file.text))
      : wordToMarkdown(file.read().lines, (line, reason) =>
          warnings.push({ where: `ligne ${line}`, reason }),
        )
  if (/(?![\t\r\n])\p{Cc}/u.test(markdown))
    throw unreadable('Ce fichier n’est pas un texte lisible.')
  if (isGarbled(markdown)) throw unreadable(GARBLED_ACCENTS)
  const lessons = cutLessons(markdown)
  if (lessons.length === 0) throw unreadable('Le document est vide.')
  if (lessons.length > MAX_LESSONS)
    throw unreadable(
      `Ce document donnerait ${lessons.length} leçons, une par titre : le maximum est de ${MAX_LESSONS}.`,
    )
  return { lessons, warnings }
}
