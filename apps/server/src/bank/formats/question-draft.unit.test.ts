import { describe, expect, it } from 'vitest'
import { checkDraft, type RawDraft } from './question-draft.ts'

const check = (change: Partial<RawDraft>) =>
  checkDraft({ question: 'Q ?', options: ['a', 'b'], answer: 'a', ...change })

describe('checkDraft', () => {
  it('tidies what it accepts', () => {
    expect(
      check({
        question: ' Q\r\n? ',
        options: [' a', '', 'a\u0300', 'A'],
        answer: 'à ',
        category: ' ',
        pool: 'Entraînement',
      }),
    ).toEqual({
      ok: true,
      draft: {
        question: 'Q\n?',
        options: ['a', 'à', 'A'],
        answer: 'à',
        category: null,
        explanation: null,
        pool: 'practice',
        keepOrder: false,
      },
    })
  })

  it('restores the letters that an earlier conversion made controls', () => {
    expect(check({ question: 'L\x92\x9cil ?' })).toMatchObject({ draft: { question: 'L’œil ?' } })
  })

  it.each<[Partial<RawDraft>, RegExp]>([
    [{ question: ' ' }, /question manque/],
    [{ question: 'q'.repeat(501) }, /500/],
    [{ question: 'a\0b' }, /illisible/],
    [{ question: 'a\ud800' }, /illisible/],
    [{ options: ['a'] }, /de 2 à 6/],
    [{ options: 'abcdefg'.split('') }, /de 2 à 6/],
    [{ options: ['a', 'b c', 'b  c'] }, /deux fois/],
    [{ options: ['a', 'b'.repeat(201)] }, /200/],
    [{ answer: '' }, /pas indiquée/],
    [{ answer: 'A' }, /aucune proposition/],
    [{ category: 'c'.repeat(81) }, /80/],
    [{ explanation: 'e'.repeat(1001) }, /1000/],
    [{ pool: 'finale' }, /« finale »/],
  ])('refuses case %#', (change, reason) => {
    expect(check(change)).toEqual({ ok: false, reason: expect.stringMatching(reason) })
  })

  it.each([
    ['Toutes les réponses ci-dessus', true],
    ['Aucune de ces propositions', true],
    ['Aucune bonne réponse', true],
    ['A, B et C', true],
    ['Ni A ni B', true],
    ['Les deux', true],
    ['None of the above', true],
    ['Les vitamines A et D', false],
    ['Tous les mammifères', false],
    ['1 et 2', false],
  ])('keeps the order for « %s »: %s', (option, keepOrder) => {
    expect(check({ options: ['a', option] })).toMatchObject({ draft: { keepOrder } })
  })
})
