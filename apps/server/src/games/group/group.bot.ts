import { CODE_KINDS, pathOfCode, tidyCode } from '@champion/shared/codes'
import { AppError } from '@champion/shared/errors'
import { countOf, foldText } from '@champion/shared/text'
import { MINUTE } from '@champion/shared/time'
import { USUAL_LENGTH } from '@champion/shared/together'
import { Composer } from 'grammy'
import type { BotCommand } from 'grammy/types'
import type { DealtQuestion } from '../../bank/questions/draw.ts'
import { FITS_A_POLL, fitsAPoll } from '../../bank/questions/quiz-poll.ts'
import { publicName } from '../../people/account/names.ts'
import type { GroupSeries } from '../../platform/database/generated/client.ts'
import { inTransaction, type Scope } from '../../platform/deps.ts'
import { countUse, type Limit } from '../../platform/rate-limit.ts'
import { sha256 } from '../../platform/secrets.ts'
import type { Button } from '../../platform/telegram/buttons.ts'
import { markup } from '../../platform/telegram/html.ts'
import { isRefusal } from '../../platform/telegram/send.ts'
import { type BotContext, say, sayInstead } from '../../transport/bot-context.ts'
import { findSharedSet } from '../sets/sets.ts'
import { drawFromSubject, questionsIn } from '../together/stored-questions.ts'
import { endSeries, POLL_SECONDS, recordVote, startSeries } from './group-series.ts'

export const GROUP_COMMANDS: BotCommand[] = [
  { command: 'quiz', description: 'Jouer à plusieurs, dans un groupe' },
  { command: 'stop', description: 'Arrêter le quiz du groupe' },
]

const LONGEST_SERIES = 30
/** A group takes few messages a minute, and its polls need them. */
const REMARKS: Limit = { name: 'group-remark', max: 4, windowMs: MINUTE }

const keyOf = (subject: string): string => sha256(foldText(subject)).slice(0, 12)

async function remark(ctx: BotContext, html: string, buttons?: Button[][]): Promise<void> {
  if (!(await countUse(ctx.deps, REMARKS, String(ctx.chat?.id)))) say(ctx, html, buttons)
}

async function listSubjects({ db }: Scope): Promise<string[]> {
  const subjects = await db.question.groupBy({
    by: ['category'],
    where: { pool: 'practice', retiredAt: null, isPaperOnly: false },
    orderBy: { _count: { category: 'desc' } },
  })
  return subjects.map(({ category }) => category)
}

async function findSeries({ deps, chat }: BotContext): Promise<GroupSeries | null> {
  const chatId = String(chat?.id)
  const earlier = await deps.db.chatMigration.findMany({ where: { toChatId: chatId } })
  return deps.db.groupSeries.findFirst({
    where: { chatId: { in: [chatId, ...earlier.map(({ fromChatId }) => fromChatId)] } },
  })
}

const BUSY = 'Un quiz est déjà en cours ici. Tapez /stop pour l’arrêter.'

async function begin(ctx: BotContext, title: string, questions: DealtQuestion[]): Promise<void> {
  const series = { chatId: String(ctx.chat?.id), starterId: String(ctx.from?.id), title, questions }
  if ((await findSeries(ctx)) || !(await startSeries(ctx.deps, series))) {
    if (ctx.callbackQuery) ctx.toast = BUSY
    else await remark(ctx, BUSY)
    return
  }
  sayInstead(
    ctx,
    markup`<b>🎯 ${title}</b>\n${countOf(questions.length, 'question')}, ${POLL_SECONDS} secondes chacune. Tout le monde peut répondre, et /stop arrête le quiz.`,
  )
}

async function beginSubject(ctx: BotContext, subject: string): Promise<void> {
  await begin(
    ctx,
    subject,
    await drawFromSubject(ctx.deps, subject, USUAL_LENGTH, { where: FITS_A_POLL }),
  )
}

async function beginSet(ctx: BotContext, code: string): Promise<void> {
  const set = await findSharedSet(
    ctx.deps,
    { actor: null, address: `telegram:${ctx.from?.id}` },
    code,
  )
  const questions = questionsIn(set).filter(fitsAPoll).slice(0, LONGEST_SERIES)
  if (questions.length > 0) await begin(ctx, set.title, questions)
  else
    await remark(
      ctx,
      'Les questions de ce questionnaire sont trop longues pour des sondages Telegram.',
    )
}

async function askForQuiz(ctx: BotContext, typed: string): Promise<void> {
  if (await findSeries(ctx)) return remark(ctx, BUSY)
  const subjects = await listSubjects(ctx.deps)
  const wanted = foldText(typed)
  const subject = wanted && subjects.find((name) => foldText(name).includes(wanted))
  if (subject) return beginSubject(ctx, subject)
  const code = tidyCode(typed.replace(/^.*\//, ''))
  if (pathOfCode(code)?.startsWith(CODE_KINDS.set.path)) return beginSet(ctx, code)
  await remark(
    ctx,
    'Choisissez une matière, ou tapez /quiz suivi du code d’un questionnaire partagé.',
    subjects.slice(0, 10).map((name) => [{ text: name, data: `serie:${keyOf(name)}` }]),
  )
}

/** A bot that is not an admin may be refused the answer. */
async function runsTheGroup(ctx: BotContext): Promise<boolean> {
  if (ctx.senderChat?.id === ctx.chat?.id) return true
  const member = await ctx.getAuthor().catch((error: unknown) => {
    if (!isRefusal(error)) throw error
  })
  return member?.status === 'creator' || member?.status === 'administrator'
}

export const groupBot = new Composer<BotContext>()

groupBot
  .chatType('private')
  .command('quiz', (ctx) =>
    say(
      ctx,
      'Ajoutez-moi à un groupe, puis tapez-y /quiz : je pose les questions et je donne le podium.',
      [
        [{ text: '👥 Choisir un groupe', url: `https://t.me/${ctx.me.username}?startgroup=quiz` }],
        [{ text: '🎮 Jouer seul', path: '/quiz' }],
      ],
    ),
  )

groupBot
  .chatType('private')
  .command('stop', (ctx) =>
    say(
      ctx,
      '/stop arrête le quiz d’un groupe. Pour choisir les messages que je vous envoie, tapez /notifications.',
    ),
  )

const inGroups = groupBot.chatType(['group', 'supergroup'])

inGroups.command('quiz', (ctx) => askForQuiz(ctx, ctx.match))

// What a `?startgroup=` link sends.
inGroups.command('start', (ctx, next) =>
  /^quiz(_|$)/.test(ctx.match) ? askForQuiz(ctx, ctx.match.slice('quiz_'.length)) : next(),
)

inGroups.callbackQuery(/^serie:(\w+)$/, async (ctx) => {
  const subject = (await listSubjects(ctx.deps)).find((name) => keyOf(name) === ctx.match[1])
  if (!subject) throw new AppError('SUBJECT_TOO_SMALL')
  await beginSubject(ctx, subject)
})

inGroups.command('stop', async (ctx, next) => {
  const series = await findSeries(ctx)
  if (!series) return next()
  if (series.starterId !== String(ctx.from.id) && !(await runsTheGroup(ctx)))
    return remark(
      ctx,
      'Seule la personne qui a lancé ce quiz, ou un administrateur du groupe, peut l’arrêter.',
    )
  await inTransaction(ctx.deps, (scope) => endSeries(scope, series.id))
})

groupBot.on(
  'poll_answer',
  async ({
    deps,
    pollAnswer: {
      poll_id: pollId,
      user,
      voter_chat: chat,
      option_ids: [choice],
    },
  }) => {
    if (!user || chat || choice === undefined) return
    const name = publicName({
      firstName: user.first_name,
      lastName: user.last_name ?? '',
      nickname: null,
    })
    await recordVote(deps, { pollId, voterId: String(user.id), name, choice })
  },
)
