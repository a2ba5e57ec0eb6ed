import { expect, test } from 'vitest'
import { createPlayer, type Player } from '../../testing/factories.ts'
import { queueUp } from '../../testing/queue-up.ts'
import { createBotApp } from '../../testing/telegram.ts'
import { codeOf, createTestApp } from '../../testing/test-app.ts'

const BLANKS = ['\u3164', '\uffa0', '\u115f\u1160', '\u2800', '\u200b\u3164 \ufe0f', '\u{1d159}']
const rename = ({ api }: Player, nickname: string | null) => api.account.update.mutate({ nickname })

test('refuses a nickname or a first name that shows nothing', async () => {
  const player = await createPlayer(await createTestApp())
  for (const blank of BLANKS) {
    expect(await codeOf(rename(player, blank))).toBe('INVALID_INPUT')
    expect(await codeOf(player.api.account.update.mutate({ firstName: blank }))).toBe(
      'INVALID_INPUT',
    )
  }
  await rename(player, '🦁')
  expect(await player.api.account.me.query()).toMatchObject({ publicName: '🦁' })
})

test('shows a name for a player whose stored or Telegram name is invisible', async () => {
  const { app, signIn } = await createBotApp()
  const { api } = await createPlayer(app, { nickname: '\u3164', lastName: '\u3164mbuyi' })
  expect(await api.account.me.query()).toMatchObject({ nickname: null, publicName: 'Grâce M.' })

  const fromTelegram = await signIn({ id: 5, first_name: '\u3164' })
  expect(await fromTelegram.account.me.query()).toMatchObject({ publicName: 'Joueur' })
})

test('refuses another player’s nickname, however it is disguised, until it is given up', async () => {
  const app = await createTestApp()
  const owner = await createPlayer(app, { nickname: 'Léo Cœur' })
  const player = await createPlayer(app)
  const twins = [
    'Léo Cœur',
    'LEOCŒUR',
    'Le\u0301o\u3164Cœur',
    'l\u200beo cœur\u{e0041}',
    'Ｌéo Cœur',
    'L\u0435\u043e Cœur',
  ]
  for (const twin of twins)
    expect([twin, await codeOf(rename(player, twin))]).toEqual([twin, 'NICKNAME_TAKEN'])

  await rename(player, 'Léo Cœur 2')
  await rename(owner, 'LÉO CŒUR')
  await rename(owner, null)
  await rename(player, 'Léo Cœur')
  expect(await player.api.account.me.query()).toMatchObject({ publicName: 'Léo Cœur' })
})

test('lets twins from before the rule save their profile', async () => {
  const app = await createTestApp()
  await createPlayer(app, { nickname: 'Simba' })
  const { api } = await createPlayer(app, { nickname: 'Simba' })
  await api.account.update.mutate({ nickname: 'Simba', firstName: 'Zoé' })
  expect(await api.account.me.query()).toMatchObject({ nickname: 'Simba', firstName: 'Zoé' })
})

test('gives a nickname to one of two players who ask at once', async () => {
  const app = await createTestApp()
  const players = [await createPlayer(app), await createPlayer(app)]
  // Stops each between its check and its commit.
  await app.pool.query(`
    CREATE FUNCTION wait_for_test() RETURNS trigger LANGUAGE plpgsql AS
      'BEGIN PERFORM pg_advisory_xact_lock_shared(12); RETURN NEW; END';
    CREATE TRIGGER wait_for_test BEFORE UPDATE OF nickname ON users FOR EACH ROW EXECUTE FUNCTION wait_for_test()`)
  try {
    const calls = players.map((player) => () => rename(player, 'Simba'))
    expect(await queueUp(app, 'SELECT pg_advisory_xact_lock(12)', calls)).toEqual([
      'ok',
      'NICKNAME_TAKEN',
    ])
  } finally {
    await app.pool.query('DROP FUNCTION wait_for_test CASCADE')
  }
})
