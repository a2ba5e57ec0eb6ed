import { expect, test } from 'vitest'
import { openDesk } from '../../testing/desk.ts'
import { createPlayer } from '../../testing/factories.ts'
import { createGuest, inboxOf } from '../../testing/free-side.ts'
import { codeOf, createTestApp } from '../../testing/test-app.ts'

async function reported(name: string) {
  const { app, desk } = await openDesk()
  const [owner, witness] = [await createGuest(app, name), await createGuest(app)]
  const report = (by = witness) => by.api.names.report.mutate({ kind: 'player', id: owner.id })
  await report()
  return {
    app,
    desk,
    owner,
    witness,
    report,
    subject: { kind: 'player', id: owner.id, name } as const,
  }
}

test('a reported name waits at the desk, is removed, and cannot be taken again', async () => {
  const { app, desk, owner, report, subject } = await reported('Prof Tricheur')
  await report()
  await report(await createGuest(app))
  expect(await desk.names.list.query()).toEqual([{ ...subject, reports: 2 }])
  expect((await desk.dashboard.workload.query()).names).toBe(1)

  await desk.names.settle.mutate({ ...subject, remove: true })

  await owner.api.account.update.mutate({ nickname: null })
  expect((await owner.api.account.me.query()).publicName).toMatch(/^\p{L}+ \d{4}$/u)
  expect(await inboxOf(owner)).toEqual(['Votre pseudo a été retiré'])
  expect(await codeOf(owner.api.account.update.mutate({ nickname: 'prof tricheur' }))).toBe(
    'NAME_NOT_ALLOWED',
  )
  expect(await codeOf(owner.api.account.update.mutate({ firstName: 'Prof Tricheur' }))).toBe(
    'FULL_ACCOUNT_REQUIRED',
  )
  expect(await desk.names.list.query()).toEqual([])
})

test('a name that an admin has accepted does not come back', async () => {
  const { app, desk, report, subject } = await reported('Mwamba')
  await desk.names.settle.mutate({ ...subject, remove: false })
  await report(await createGuest(app))
  expect(await desk.names.list.query()).toEqual([])
})

test('removing a name spares the one that has replaced it', async () => {
  const { desk, owner, subject } = await reported('Prof Tricheur')
  await owner.api.account.update.mutate({ nickname: 'Mwamba' })
  await desk.names.settle.mutate({ ...subject, remove: true })
  expect((await owner.api.account.me.query()).publicName).toBe('Mwamba')
})

test('a removed school leaves its pupils in their province', async () => {
  const { desk, owner, witness } = await reported('Mwamba')
  await owner.api.boards.choose.mutate({ province: 'Kwilu', school: 'École des nuls' })
  const { id, name } = (await owner.api.account.me.query()).school!
  await witness.api.names.report.mutate({ kind: 'school', id })

  await desk.names.settle.mutate({ kind: 'school', id, name, remove: true })

  expect(await owner.api.account.me.query()).toMatchObject({ school: null, province: 'Kwilu' })
})

test('an insult that came as a first name is not shown to others', async () => {
  const app = await createTestApp()
  const { api } = await createPlayer(app, { firstName: 'Connard' })
  expect((await api.account.me.query()).publicName).toBe('Joueur')
  expect(await codeOf(app.visitor.auth.guest.mutate({ nickname: 'Connard' }))).toBe(
    'NAME_NOT_ALLOWED',
  )
})
