import { bytesOfDataUri, isDataUri } from '../../platform/files/data-uri.ts'
import { readApart, type Reader } from '../../platform/files/read-apart.ts'
import type { QuestionFile } from '../formats/check-items.ts'
import type { KeyStyle } from '../formats/key-question.ts'
import { type EncodedPicture, encodePicture } from '../media/encode-picture.ts'

const ENTRY = 'bank/questions/reader.worker.ts'

const FOR_TEAM = { reader: { entry: ENTRY, heapMb: 512 } satisfies Reader, maxPictures: 1000 }
const FOR_PLAYER = {
  reader: { entry: ENTRY, heapMb: 192, seconds: 30 } satisfies Reader,
  maxPictures: 50,
}

/** Its questions name their pictures, which are not stored yet. */
export type IllustratedFile = QuestionFile & { pictures: EncodedPicture[] }

async function encodePictures(
  file: QuestionFile,
  ownerId: string | null,
  max: number,
): Promise<IllustratedFile> {
  const outcomes = new Map<string, EncodedPicture | string>()
  const questions: QuestionFile['questions'] = []
  const skipped = [...file.skipped]
  for (const question of file.questions) {
    const { rich, where } = question
    if (!rich?.picture || !isDataUri(rich.picture.src)) {
      questions.push(question)
      continue
    }
    const { src, description } = rich.picture
    const outcome =
      outcomes.get(src) ??
      (outcomes.size >= max
        ? `Un fichier peut apporter ${max} images au plus. Divisez-le en plusieurs fichiers.`
        : await encodePicture(bytesOfDataUri(src), ownerId).catch((error: Error) => error.message))
    outcomes.set(src, outcome)
    if (typeof outcome === 'string') skipped.push({ where, reason: outcome })
    else
      questions.push({ ...question, rich: { ...rich, picture: { src: outcome.src, description } } })
  }
  const pictures = [...outcomes.values()].filter((outcome) => typeof outcome !== 'string')
  return { ...file, questions, skipped, pictures }
}

/** `readQuestionFile`, on a thread whose time and memory are bounded. `playerId` is null for the team. */
export async function readQuestionsApart(
  bytes: Uint8Array,
  keys?: KeyStyle,
  playerId: string | null = null,
): Promise<IllustratedFile> {
  const { reader, maxPictures } = playerId ? FOR_PLAYER : FOR_TEAM
  return encodePictures(await readApart<QuestionFile>(reader, [bytes, keys]), playerId, maxPictures)
}
