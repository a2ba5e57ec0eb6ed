import { isAppError } from '@champion/shared/errors'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { readFile } from './testing/outcomes.ts'
import { answerOf, awkwardBank, plainBank, WRITERS } from './testing/write-bank.ts'

const RUNS = { seed: 13, numRuns: 20 }

/** A download cut short, a byte changed, or a stretch lost. */
const damage = fc
  .record({ kind: fc.nat(2), place: fc.nat(9999), byte: fc.nat(255) }, { noNullPrototype: true })
  .map(({ kind, place, byte }) => (bytes: Buffer) => {
    const at = Math.floor((place / 10_000) * bytes.length)
    const rest = [[], [Buffer.of(byte), bytes.subarray(at + 1)], [bytes.subarray(at + byte)]]
    return Buffer.concat([bytes.subarray(0, at), ...rest[kind]!])
  })

describe.each(Object.entries(WRITERS))('a bank written in %s', (_, write) => {
  it('reads back whole', async () => {
    const property = fc.asyncProperty(plainBank, async (bank) => {
      expect(await readFile(write(bank))).toMatchObject({
        questions: bank.map((item) => ({
          question: item.question,
          options: item.options,
          answer: answerOf(item),
        })),
        skipped: [],
      })
    })
    await fc.assert(property, RUNS)
  })

  it('has each key right or its item listed, whatever its texts look like', async () => {
    const property = fc.asyncProperty(awkwardBank, async (bank) => {
      const { questions, skipped } = await readFile(write(bank))

      expect(questions.length + skipped.length).toBe(bank.length)
      for (const { question, options, answer } of questions) {
        const item = bank.find((each) => each.question === question)!
        expect({ options, answer }).toEqual({ options: item.options, answer: answerOf(item) })
      }
    })
    await fc.assert(property, RUNS)
  })

  it('once damaged, is refused with a cause or keeps the keys of its intact items', async () => {
    const property = fc.asyncProperty(plainBank, fc.noBias(damage), async (bank, harm) => {
      const file = await readFile(harm(Buffer.from(write(bank)))).catch((error: unknown) => {
        if (isAppError(error) && error.code === 'FILE_UNREADABLE') return { questions: [] }
        throw error
      })

      const wrong = file.questions.filter(({ question, options, answer }) => {
        const item = bank.find((each) => each.question === question)
        return item?.options.join() === options.join() && answer !== answerOf(item)
      })
      expect(wrong).toEqual([])
    })
    await fc.assert(property, RUNS)
  })
})
