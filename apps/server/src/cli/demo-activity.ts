import { randomUUID } from 'node:crypto'
import { addMs, DAY, HOUR, MINUTE } from '@champion/shared/time'
import { DEMO } from '../desk/demo/demo-accounts.ts'
import { settleContest } from '../games/contest/settle-contest.ts'
import { createPlayer } from '../people/account/create-player.ts'
import { type Deps, inTransaction } from '../platform/deps.ts'
import { hashPassword } from '../platform/secrets.ts'
import { type Api, openStage, type Stage } from './demo-stage.ts'

/** Named after animals, as they are nobody. None has a password. */
const NAMES = ['Okapi', 'Léopard', 'Bonobo', 'Paon', 'Pangolin', 'Gorille', 'Calao', 'Antilope']
const SCHOOLS = [
  { province: 'Kinshasa', school: 'Lycée des Palmiers (démo)' },
  { province: 'Haut-Katanga', school: 'Institut du Cuivre (démo)' },
  { province: 'Nord-Kivu', school: 'Collège du Lac (démo)' },
] as const
const SUBJECTS = ['Biologie', 'Mathématiques', 'Histoire et géographie']
/** Of prize plays, in turn. */
const SCORES = [3, 2, 4, 1, 3, 4, 2, 3, 2, 5, 3, 1, 4]
const DAYS = 6

interface Extra {
  name: string
  phone: string
  api: Api
}

const request = (): { requestId: string } => ({ requestId: randomUUID() })
const inTurn = <Item>(items: readonly Item[], index: number): Item =>
  items[index % items.length] as Item

async function signUpExtras({ deps, signIn }: Stage, desk: Api['admin']): Promise<Extra[]> {
  const securityCodeHash = await hashPassword(DEMO.securityCode)
  const extras: Extra[] = []
  for (const [index, name] of NAMES.entries()) {
    const phone = `+2438100001${index}0`
    const details = {
      firstName: name,
      lastName: 'Démo',
      email: `demo${index + 1}@example.test`,
      phone,
      securityCodeHash,
    }
    const player = await inTransaction(deps, (scope) => createPlayer(scope, details))
    if (!player) continue
    const api = await signIn(player.id)
    await api.account.declareBirthDate({ birthDate: `200${index % 5}-03-14` })
    await api.boards.choose(inTurn(SCHOOLS, index))
    const deposit = await api.wallet.declareDeposit({ phone, transactionId: `DEMO90000${index}` })
    await desk.deposits.approve({ ...deposit, amount: 4000 + 1000 * (index % 3) })
    extras.push({ name, phone, api })
  }
  return extras
}

async function practise(api: Api, turn: number): Promise<void> {
  const { questions } = await api.practice.pack({
    category: inTurn(SUBJECTS, turn),
    size: 4 + (turn % 5),
  })
  const answers = questions.map(({ id, answer, options }, index) => ({
    id: randomUUID(),
    questionId: id,
    answer: index % 3 === 2 ? inTurn(options, index) : answer,
    ageMs: 0,
  }))
  await api.practice.record({ answers })
}

async function holdContest(stage: Stage, desk: Api['admin'], extras: Extra[]): Promise<void> {
  const startsAt = addMs(stage.deps.clock.now(), HOUR)
  const endsAt = addMs(startsAt, 30 * MINUTE)
  const { id: contestId } = await desk.contests.create({
    startsAt: startsAt.toISOString(),
    endsAt: endsAt.toISOString(),
    prize: 5000,
  })
  for (const { api } of extras) await api.contest.enter({ contestId })
  stage.setTime(startsAt)
  for (const [index, { api }] of extras.entries())
    await stage.play(api, 'contest', await api.contest.start({ contestId }), 5 - Math.min(index, 3))
  stage.setTime(addMs(endsAt, 10 * MINUTE))
  await settleContest(
    stage.deps,
    await stage.deps.db.contest.findUniqueOrThrow({ where: { id: contestId } }),
  )
}

/** The demo player is their teacher. */
async function teach(stage: Stage, teacher: Api, pupils: Extra[]): Promise<void> {
  const questions = [
    ['Quel lac borde Goma ?', 'Le lac Kivu', 'Le lac Albert', 'Le lac Tanganyika'],
    [
      'Dans quel océan se jette le fleuve Congo ?',
      'L’Atlantique',
      'L’océan Indien',
      'Le Pacifique',
    ],
    ['Quel est le chef-lieu du Haut-Katanga ?', 'Lubumbashi', 'Kolwezi', 'Kalemie'],
  ].map(([question = '', ...options]) => ({ question, options, answer: options[0] ?? '' }))
  const set = await teacher.sets.create({ ...request(), title: 'Géographie de la RDC', questions })
  const { code } = await teacher.classes.create({ ...request(), name: '3e des humanités (démo)' })
  const { id: classId } = await teacher.classes.get({ code })
  const dueAt = addMs(stage.deps.clock.now(), 7 * DAY).toISOString()
  const { id } = await teacher.homework.give({ ...request(), classId, setId: set.id, dueAt })
  for (const [index, { api, name }] of pupils.entries()) {
    await api.classes.join({ code, name })
    if (index < 6) await api.homework.handIn({ id, choices: [0, index % 2, index % 3] })
  }
}

async function leaveWorkForDesk(stage: Stage, [first, second, third]: Extra[]): Promise<void> {
  if (!first || !second || !third) return
  await first.api.withdrawal.request({
    ...request(),
    amount: 3000,
    phone: first.phone,
    securityCode: DEMO.securityCode,
  })
  await second.api.wallet.declareDeposit({
    phone: second.phone,
    transactionId: 'DEMO900100',
    amount: 2500,
  })
  await third.api.contact.send({
    name: third.name,
    message: 'Bonjour, à quelle heure commence le concours de samedi à Lubumbashi ?',
  })
  const open = await third.api.quiz.start(request())
  await stage.play(third.api, 'quiz', open, 4)
  await third.api.reports.send({
    playId: open.playId,
    position: 5,
    comment: 'Deux réponses me semblent possibles.',
  })
}

async function actOutWeek(stage: Stage, today: Date): Promise<void> {
  const { db } = stage.deps
  const accountOf = async (email: string): Promise<string> =>
    (await db.user.findUniqueOrThrow({ where: { email } })).id
  const openDesk = async (): Promise<Api['admin']> =>
    (await stage.signIn(await accountOf(DEMO.admin), 'admin')).admin
  stage.setTime(addMs(today, -DAYS * DAY - HOUR))
  const extras = await signUpExtras(stage, await openDesk())
  for (let daysAgo = DAYS, turn = 0; daysAgo > 0; daysAgo--) {
    stage.setTime(addMs(today, -daysAgo * DAY))
    for (const { api } of extras.filter((_, index) => (index + daysAgo) % 3 === 0))
      await stage.play(api, 'quiz', await api.quiz.start(request()), inTurn(SCORES, turn++))
    if (daysAgo === 2) await holdContest(stage, await openDesk(), extras)
  }
  stage.setTime(addMs(today, -10 * MINUTE))
  for (const [index, { api }] of extras.entries()) {
    await practise(api, index)
    // No win, which would come out of today's budget.
    if (index > 2) await stage.play(api, 'quiz', await api.quiz.start(request()), 1 + (index % 4))
  }
  await teach(stage, await stage.signIn(await accountOf(DEMO.player)), extras)
  await leaveWorkForDesk(stage, extras)
}

/** A week in the life of a small site, in a database where nobody else has come yet. */
export async function seedDemoActivity(deps: Deps): Promise<void> {
  const { db, clock, config } = deps
  if (!config.demoActivity || !config.starterQuestions) return
  const { count } = await db.onceKey.createMany({
    data: { key: 'demo-activity', createdAt: clock.now() },
    skipDuplicates: true,
  })
  const isUnused =
    (await db.user.count()) === 2 &&
    (await db.auditEntry.count({ where: { adminKey: { startsWith: 'user:' } } })) === 0
  if (count === 0 || !isUnused) return
  const stage = openStage(deps)
  await actOutWeek(stage, clock.now()).finally(stage.close)
}
