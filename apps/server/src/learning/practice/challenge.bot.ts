import { countRight } from '@champion/shared/practice'
import { countOf } from '@champion/shared/text'
import { Composer } from 'grammy'
import { accountOfTelegramUser } from '../../people/auth/telegram-sign-in.ts'
import { inTransaction } from '../../platform/deps.ts'
import { sha256 } from '../../platform/secrets.ts'
import type { Button } from '../../platform/telegram/buttons.ts'
import { markup } from '../../platform/telegram/html.ts'
import { type BotContext, findActor, say, sayInstead } from '../../transport/bot-context.ts'
import { answerDailyChallenge, type DailyChallenge, readDailyChallenge } from './daily-challenge.ts'
import type { PracticeQuestion } from './packs.ts'

export const CHALLENGE_CALLBACK = 'defi'
const LETTERS = 'ABCDEFGH'

/** Goes with each button, so that a question corrected since it was sent is not answered unseen. */
const stampOf = ({ question, options }: PracticeQuestion): string =>
  sha256(JSON.stringify([question, options])).slice(0, 6)

function verdictOn({ questions, choices }: DailyChallenge): string[] {
  const question = questions[choices.length - 1]
  if (!question) return []
  const isRight = question.options[choices.at(-1) ?? -1] === question.answer
  return [
    markup`${isRight ? '✅ Bonne réponse' : '❌ La bonne réponse était'} : <b>${question.answer}</b>` +
      (question.explanation ? markup`\n${question.explanation}` : ''),
  ]
}

function nextScreen({ day, questions, choices, streak }: DailyChallenge): [string, Button[][]] {
  const question = questions[choices.length]
  const more = [[{ text: '📚 Continuer à s’entraîner', path: '/entrainement' }]]
  if (questions.length === 0) return ['Il n’y a pas de défi aujourd’hui.', more]
  if (!question) {
    return [
      markup`<b>Défi terminé : ${countRight(questions, choices)}/${questions.length}</b>\n🔥 Série : ${countOf(streak, 'jour')}. À demain !`,
      more,
    ]
  }
  const position = choices.length + 1
  const lines = question.options.map(
    (option, index) => markup`<b>${LETTERS[index] ?? ''}.</b> ${option}`,
  )
  return [
    [
      markup`<b>Défi du jour, question ${position}/${questions.length}</b>\n${question.question}\n`,
      ...lines,
    ].join('\n'),
    [
      question.options.map((_, choice) => ({
        text: LETTERS[choice] ?? '',
        data: [CHALLENGE_CALLBACK, day, position, choice, stampOf(question)].join(':'),
      })),
    ],
  ]
}

async function ask(ctx: BotContext): Promise<void> {
  if (ctx.chat?.type !== 'private')
    return say(ctx, 'Cinq questions gratuites, les mêmes pour tous.', [
      [{ text: '🔥 Relever le défi', path: '/defi' }],
    ])
  say(ctx, ...nextScreen(await readDailyChallenge(ctx.deps, await findActor(ctx))))
}

export const challengeBot = new Composer<BotContext>()

challengeBot.command('defi', ask)
challengeBot.callbackQuery(CHALLENGE_CALLBACK, ask)

challengeBot
  .chatType('private')
  .callbackQuery(
    new RegExp(`^${CHALLENGE_CALLBACK}:([\\d-]+):(\\d):(\\d):(\\w+)$`),
    async (ctx) => {
      const [, day = '', position, choice, stamp] = ctx.match
      const userId = await inTransaction(ctx.deps, (scope) =>
        accountOfTelegramUser(scope, ctx.from),
      )
      const actor = { userId, via: 'telegram' } as const
      const before = await readDailyChallenge(ctx.deps, actor)
      const question = before.questions[Number(position) - 1]
      const answer = question?.options[Number(choice)]
      if (!question || !answer || day !== before.day || stamp !== stampOf(question)) {
        ctx.toast = 'Cette question n’est plus d’actualité. Voici la suite.'
        return sayInstead(ctx, ...nextScreen(before))
      }
      const after = await answerDailyChallenge(ctx.deps, actor, {
        day,
        position: Number(position),
        choice: Number(choice),
        seen: { question: question.question, answer },
      })
      const [html, buttons] = nextScreen(after)
      sayInstead(ctx, [...verdictOn(after), html].join('\n\n'), buttons)
    },
  )
