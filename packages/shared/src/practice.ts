/** The most questions of one subject that a phone keeps. */
export const PACK_SIZE = 100
export const SERIES_LENGTH = 10

export function countRight(
  questions: { options: string[]; answer: string }[],
  choices: number[],
): number {
  return questions.filter(({ options, answer }, index) => options[choices[index] ?? -1] === answer)
    .length
}
