import { expect, test } from 'vitest'
import {
  addQuestions,
  createAdmin,
  createPlayer,
  playQuiz,
  SECURITY_CODE,
} from '../../testing/factories.ts'
import { BOB, CHANNEL, createBotApp, SITE, textOf, ZOE } from '../../testing/telegram.ts'
import { PLAYER_COMMANDS } from './welcome.bot.ts'

const GROUP = -77

test('welcomes with the current offer, the Mini App and the channel', async () => {
  const { app, type } = await createBotApp({ TELEGRAM_CHANNEL: 'https://t.me/autre_chaine' })
  await (await createAdmin(app)).api.admin.settings.update.mutate({ freeQuizzes: 4 })
  const welcome = await type({ ...ZOE, first_name: '<3 & co' }, '/start')
  expect(textOf(welcome)).toBe(
    'Bienvenue sur Champion Quiz, <3 & co ! 🏆\n\nL’entraînement et le défi du jour sont gratuits : gagnez des XP et montez dans votre ligue.\n\nLe quiz : cinq questions, quinze secondes chacune. Un sans-faute rapporte 5.000 FC. Parties d’essai offertes à l’inscription : 4.',
  )
  expect(welcome.buttons).toMatchObject([
    { text: '🔥 La question du jour' },
    { web_app: { url: `${SITE}/quiz` } },
    { url: 'https://t.me/autre_chaine' },
  ])
})

test.each([
  ['concours', '/concours'],
  ['admin', '/quiz'],
  ['//ailleurs.test', '/quiz'],
  ['lier_a&b', '/quiz'],
])('leads /start %s to %s', async (payload, path) => {
  const { type } = await createBotApp()
  expect(
    (await type(ZOE, `/start ${payload}`)).buttons.find(({ web_app }) => web_app)?.web_app?.url,
  ).toBe(SITE + path)
})

test('carries a link request from the website through /start to one wallet', async () => {
  const { app, type, signIn } = await createBotApp()
  const web = await createPlayer(app, { balance: 900 })
  const { url } = await web.api.link.start.mutate({ securityCode: SECURITY_CODE })
  const payload = new URL(url).searchParams.get('start')
  expect(payload).toMatch(/^[\w-]{1,64}$/)
  const screen = new URL((await type(ZOE, `/start ${payload}`)).buttons[0]!.web_app!.url)
  expect(screen.pathname).toBe('/lier')
  await (await signIn(ZOE)).link.confirm.mutate({ token: screen.searchParams.get('token')! })
  expect(textOf(await type(ZOE, '/solde'))).toContain('900 CDF')
})

test('uses a link instead of web_app in a group and in a channel', async () => {
  const { fake, type, answerTo } = await createBotApp()
  const link = { url: `https://t.me/${fake.username}?startapp=quiz` }
  expect((await type(ZOE, `/start@${fake.username}`, GROUP)).buttons[1]).toMatchObject(link)
  const post = fake.updates.channelPost(CHANNEL, '/jouer')
  expect((await answerTo(post, post.channel_post!.chat.id)).buttons[0]).toMatchObject(link)
})

test.each([
  ['http://quiz.example.test', [{ url: 'http://quiz.example.test/quiz' }]],
  ['http://localhost:3000', []],
])('still welcomes when the site is at %s', async (PUBLIC_URL, buttons) => {
  const { type } = await createBotApp({ PUBLIC_URL, TELEGRAM_CHANNEL: '' })
  expect((await type(ZOE, '/start')).buttons.slice(1)).toMatchObject(buttons)
})

test('knows every command that its help lists', async () => {
  const { type } = await createBotApp()
  const help = await type(ZOE, '/aide')
  for (const { command } of PLAYER_COMMANDS) {
    expect(help.text).toContain(`/${command} : `)
    expect((await type(ZOE, `/${command}`)).text).not.toContain('pas compris')
  }
})

test('points to the terms, the privacy policy and payment support', async () => {
  const { type } = await createBotApp()
  expect((await type(ZOE, '/terms')).text).toContain(`${SITE}/termes-et-conditions`)
  expect((await type(ZOE, '/privacy')).text).toContain(`${SITE}/politique-confidentialite`)
  expect((await type(ZOE, '/paysupport')).buttons[0]?.web_app?.url).toBe(`${SITE}/contact`)
})

test('tells a balance to its owner, in private only', async () => {
  const { player, type } = await createBotApp()
  await player(ZOE, { balance: 12_500 })
  expect(textOf(await type(ZOE, '/solde'))).toBe('Solde : 12 500 CDF\nQuiz d’essai restants : 10')
  expect((await type(ZOE, '/solde', GROUP)).text).toContain('en message privé')
  expect((await type(BOB, '/solde')).text).toContain('première visite')
})

test('shows the week’s ranking and the player’s own rank', async () => {
  const { app, player, type } = await createBotApp()
  expect((await type(ZOE, '/classement')).text).toContain('vide')
  await addQuestions(app, 5)
  await playQuiz((await player(BOB, { telegramId: '99', nickname: '<b>' })).api, 4)
  await playQuiz((await player(ZOE)).api, 1)
  expect(textOf(await type(ZOE, '/classement'))).toBe(
    'Classement de la semaine\n🥇 <b> : 4 points\n🥈 Zoé M. : 1 point\n\nVotre rang : 2, avec 1 point.',
  )
})

test('describes the next contest, and tells an entrant so in private', async () => {
  const { app, player, type } = await createBotApp()
  await addQuestions(app, 25, { pool: 'contest' })
  await app.runJobs('contests')
  expect(
    textOf(await type(ZOE, '/concours'))
      .split('\n')
      .slice(0, 4),
  ).toEqual([
    'Concours du samedi',
    expect.stringMatching(/^Le samedi 6 mars.* à 16.*Kinshasa \(17.*Lubumbashi\)\.$/),
    'Inscription : 1.000 FC · Gain : 10.000 FC',
    'Places restantes : 50.',
  ])
  const { id } = await app.db.contest.findFirstOrThrow({ orderBy: { startsAt: 'asc' } })
  await (await player(ZOE, { balance: 1000 })).api.contest.enter.mutate({ contestId: id })
  expect((await type(ZOE, '/concours')).text).toContain('inscription est enregistrée')
  expect((await type(ZOE, '/concours', GROUP)).text).toContain('Places restantes : 49.')
})

test('answers politely to a sticker or an unknown command', async () => {
  const { fake, type, answerTo } = await createBotApp()
  const sticker = fake.updates.message(ZOE, { sticker: { file_id: 'a' } })
  expect((await answerTo(sticker, ZOE.id)).text).toContain('Tapez /aide')
  expect((await type(ZOE, '/inconnue')).text).toContain('Tapez /aide')
})

test('says nothing to an edit, to group chatter, or to an unknown kind of update', async () => {
  const { fake, send } = await createBotApp()
  await send(fake.updates.edit(ZOE, '/start'))
  await send(fake.updates.text(ZOE, 'bonjour', GROUP))
  await send(fake.updates.text(ZOE, '/start@autre_bot', GROUP))
  await send({ update_id: 9000 })
  expect(fake.state.messages).toEqual([])
})

test.each(['', 'ancien', 'desk:claim:1', 'desk:toString:1', 'news:peut-être', 'code:'])(
  'answers the button %j as no longer active',
  async (data) => {
    const { fake, type, toastOf } = await createBotApp()
    const press = fake.updates.callback(ZOE, await type(ZOE, '/start'), data)
    expect(await toastOf(press)).toBe('Ce bouton n’est plus actif.')
  },
)
