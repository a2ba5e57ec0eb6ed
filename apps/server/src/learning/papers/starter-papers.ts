import { readdir, readFile } from 'node:fs/promises'
import { basename } from 'node:path'
import type { WrittenQuestion } from '@champion/shared/question'
import { type QuestionDraft, requireDraft } from '../../bank/formats/question-draft.ts'
import { type EncodedPicture, nameOfPicture } from '../../bank/media/encode-picture.ts'
import { storePictures } from '../../bank/media/pictures.ts'
import type { Paper } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction } from '../../platform/deps.ts'
import { packagePath } from '../../platform/package-root.ts'
import { appendQuestions, planAddition } from './add-questions.ts'

interface StarterFile extends Pick<Paper, 'title' | 'kind' | 'option' | 'minutes'> {
  passages: Record<string, string>
  /** `passage` is a key of `passages`, and `figure` a file beside them. */
  questions: (WrittenQuestion & { figure?: { file: string; description: string } })[]
}

export interface StarterPaper extends Omit<StarterFile, 'passages' | 'questions'> {
  questions: (QuestionDraft & { where: string })[]
  pictures: EncodedPicture[]
}

const pathOf = (...names: string[]): string => packagePath('prisma', 'starter-papers', ...names)

/** Our own drawings stay SVG, which is lighter and needs no font on the server. */
export async function readFigure(path: string): Promise<EncodedPicture> {
  const bytes = await readFile(path)
  const [, width, height] = /viewBox="0 0 (\d+) (\d+)"/.exec(bytes.toString()) ?? []
  return nameOfPicture(bytes, { width: Number(width), height: Number(height), format: 'svg' }, null)
}

export async function listStarterPapers(): Promise<string[]> {
  return (await readdir(pathOf()))
    .filter((name) => name.endsWith('.json'))
    .map((name) => basename(name, '.json'))
}

export async function readStarterPaper(starterId: string): Promise<StarterPaper> {
  const { passages, questions, ...details } = JSON.parse(
    await readFile(pathOf(`${starterId}.json`), 'utf8'),
  ) as StarterFile
  const paper: StarterPaper = { ...details, questions: [], pictures: [] }
  for (const [index, { figure, passage, ...written }] of questions.entries()) {
    const where = `${starterId} ${index + 1}`
    const drawn = figure && (await readFigure(pathOf('figures', figure.file)))
    if (drawn) paper.pictures.push(drawn)
    const picture = figure && drawn && { src: drawn.src, description: figure.description }
    paper.questions.push({
      ...requireDraft({ ...written, picture, passage: passage && passages[passage] }, `${where}: `),
      where,
    })
  }
  return paper
}

/** Adds those that this database has never had, so an editor's changes last. */
export async function installStarterPapers(deps: Deps): Promise<void> {
  if (!deps.config.starterQuestions) return
  const known = await deps.db.paper.findMany({ select: { starterId: true } })
  const createdAt = deps.clock.now()
  for (const starterId of await listStarterPapers()) {
    if (known.some((paper) => paper.starterId === starterId)) continue
    const { questions, pictures, ...details } = await readStarterPaper(starterId)
    await inTransaction(deps, async (scope) => {
      // Of two servers that start together, one adds it.
      const [paper] = await scope.db.paper.createManyAndReturn({
        data: { ...details, starterId, isPublished: true, createdAt },
        skipDuplicates: true,
      })
      if (!paper) return
      await storePictures(scope, pictures, null)
      await appendQuestions(scope, paper.id, (await planAddition(scope, paper.id, questions)).added)
    })
  }
}
