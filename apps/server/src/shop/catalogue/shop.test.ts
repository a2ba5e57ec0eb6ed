import { FALLBACK_ITEMS } from '@champion/shared/fallback-items'
import { describe, expect, test } from 'vitest'
import { addCourse, ITEM, openDesk, plain, subjectsTo } from '../../testing/desk.ts'
import { createPlayer } from '../../testing/factories.ts'
import { codeOf, race, refusalOf } from '../../testing/test-app.ts'

describe('buying', () => {
  test('pays once, however many times the button is tapped', async () => {
    const { app, admin, player } = await openDesk({ balance: 20_000 })
    const id = await addCourse(admin, 3000)

    const buy = () => player.api.catalogue.buy.mutate({ id, expectedPrice: 3000 })
    expect(await race(Array.from({ length: 6 }, buy))).toEqual({ ok: 6 })

    expect(await player.balance()).toBe(17_000)
    expect(await player.api.catalogue.item.query({ id })).toMatchObject({ isOwned: true })
    expect(await subjectsTo(app, player)).toEqual(['Achat confirmé'])
  })

  test('several items at once spends no more than the balance', async () => {
    const { admin, player } = await openDesk({ balance: 4000 })
    const ids = await Promise.all(Array.from({ length: 5 }, () => addCourse(admin, 3000)))

    expect(
      await race(ids.map((id) => player.api.catalogue.buy.mutate({ id, expectedPrice: 3000 }))),
    ).toEqual({ ok: 1, BALANCE_TOO_LOW: 4 })
  })

  test('is refused at any price but the server’s, and says what is missing', async () => {
    const { admin, player } = await openDesk({ balance: 1000 })
    const id = await addCourse(admin, 3000)
    const buy = (expectedPrice: number) => player.api.catalogue.buy.mutate({ id, expectedPrice })

    expect(await race([buy(1), buy(4000)])).toEqual({ PRICE_CHANGED: 2 })
    expect(plain((await refusalOf(buy(3000))).message)).toContain('il manque 2.000 FC')
    expect(await player.balance()).toBe(1000)
  })

  test('a fallback item is not for sale', async () => {
    const { player } = await openDesk({ balance: 50_000 })
    const { slug, price } = FALLBACK_ITEMS[0]!
    expect(await codeOf(player.api.catalogue.buy.mutate({ id: slug, expectedPrice: price }))).toBe(
      'INVALID_INPUT',
    )
  })

  test('an item withdrawn from sale stays readable for its buyers only', async () => {
    const { app, admin, desk, player } = await openDesk({ balance: 3000 })
    const id = await addCourse(admin, 3000)
    await player.api.catalogue.buy.mutate({ id, expectedPrice: 3000 })

    await desk.catalogue.setPublished.mutate({ id, isPublished: false })

    expect(await app.visitor.catalogue.list.query({ kind: 'course' })).toEqual({ items: [] })
    expect(await player.api.catalogue.library.query()).toMatchObject([{ id }])
    expect((await player.api.catalogue.course.query({ id })).lessons).toHaveLength(1)
    const { api } = await createPlayer(app, { balance: 3000 })
    expect(await codeOf(api.catalogue.buy.mutate({ id, expectedPrice: 3000 }))).toBe(
      'ITEM_NOT_FOR_SALE',
    )
  })
})

describe('a course', () => {
  test('gives its lessons to buyers only', async () => {
    const { admin, desk, player } = await openDesk()
    const id = await addCourse(admin)
    const lessonId = (await desk.catalogue.list.query())[0]!.lessons[0]!.id
    const { catalogue } = player.api

    const shown = [
      await catalogue.list.query({ kind: 'course' }),
      await catalogue.item.query({ id }),
    ]

    expect(JSON.stringify(shown)).toContain(ITEM.title)
    expect(JSON.stringify(shown)).not.toContain('Texte réservé')
    expect(
      await race([
        catalogue.course.query({ id }),
        catalogue.markLessonRead.mutate({ id: lessonId }),
      ]),
    ).toEqual({ ITEM_NOT_OWNED: 2 })
  })

  test('keeps each buyer’s progress while its lessons are edited, moved and deleted', async () => {
    const { app, admin, desk, player } = await openDesk({ balance: 3000 })
    const other = await createPlayer(app, { balance: 3000 })
    const id = await addCourse(admin, 3000)
    for (const title of ['Leçon 2', 'Leçon 3'])
      await desk.catalogue.saveLesson.mutate({ itemId: id, title, body: '…' })
    for (const { api } of [player, other])
      await api.catalogue.buy.mutate({ id, expectedPrice: 3000 })
    const { catalogue } = player.api
    const [first, second, third] = (await catalogue.course.query({ id })).lessons
    for (const lesson of [second, third, third])
      await catalogue.markLessonRead.mutate({ id: lesson!.id })

    await desk.catalogue.saveLesson.mutate({
      id: third!.id,
      itemId: id,
      title: 'Fin',
      body: 'Neuf',
    })
    await desk.catalogue.moveLesson.mutate({ id: third!.id, position: 0 })
    await desk.catalogue.deleteLesson.mutate({ id: second!.id })

    expect((await catalogue.course.query({ id })).lessons).toMatchObject([
      { title: 'Fin', body: 'Neuf', isRead: true },
      { id: first!.id, isRead: false },
    ])
    expect(await catalogue.library.query()).toMatchObject([{ lessonsRead: 1, lessonCount: 2 }])
    expect(await other.api.catalogue.library.query()).toMatchObject([{ lessonsRead: 0 }])
  })

  test('kept on a phone is sent again only once edited, and only to its owner', async () => {
    const { admin, desk, player } = await openDesk({ balance: 3000 })
    const [id, unowned] = [await addCourse(admin, 3000), await addCourse(admin, 3000)]
    const { catalogue } = player.api
    await catalogue.buy.mutate({ id, expectedPrice: 3000 })
    const { version, lessons } = await catalogue.course.query({ id })
    const changes = () =>
      catalogue.courseChanges.query({ held: [{ id, version }, { id: unowned }] })

    await catalogue.markLessonRead.mutate({ id: lessons[0]!.id })
    expect(await changes()).toEqual({ changed: [], removed: [unowned] })

    await desk.catalogue.saveLesson.mutate({ ...lessons[0]!, itemId: id, body: 'Neuf' })
    expect((await changes()).changed).toMatchObject([{ id, lessons: [{ body: 'Neuf' }] }])
  })

  test('is never on sale without content', async () => {
    const { admin, desk } = await openDesk()
    await addCourse(admin)
    const lessonId = (await desk.catalogue.list.query())[0]!.lessons[0]!.id
    expect(await codeOf(desk.catalogue.deleteLesson.mutate({ id: lessonId }))).toBe('LAST_LESSON')

    const { id } = await desk.catalogue.create.mutate({ ...ITEM, kind: 'course', price: 1000 })
    expect(await codeOf(desk.catalogue.setPublished.mutate({ id, isPublished: true }))).toBe(
      'ITEM_EMPTY',
    )
  })
})
