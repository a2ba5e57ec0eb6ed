import { randomUUID } from 'node:crypto'
import { addMs, DAY } from '@champion/shared/time'
import { onTestFinished } from 'vitest'
import { finishPlay, RIGHT } from './factories.ts'
import { createGuest } from './free-side.ts'
import type { Api, TestApp } from './test-app.ts'

type Someone = { api: Api }

/** Each one's right answer is its first option. */
export const setForm = (count = 2, title = 'Fleuves') => ({
  requestId: randomUUID(),
  title,
  questions: Array.from({ length: count }, (_, index) => ({
    question: `Énoncé ${index + 1} ?`,
    options: [RIGHT, 'Faux A', 'Faux B'],
    answer: RIGHT,
    explanation: `Explication secrète ${index + 1}`,
  })),
})

export const createSet = async ({ api }: Someone, count?: number) =>
  (await api.sets.create.mutate(setForm(count))).id

export const createDuel = ({ api }: Someone, more = {}) =>
  api.duel.create.mutate({ requestId: randomUUID(), ...more })

export const playDuel = async ({ api }: Someone, duel: { code: string }, score = 5) =>
  finishPlay(api, await api.duel.start.mutate(duel), score, 'duel')

export async function openRoom(app: TestApp, host: Someone, terms = {}) {
  const { code } = await host.api.room.create.mutate({
    requestId: randomUUID(),
    setId: await createSet(host),
    ...terms,
  })
  return {
    code,
    async seat(name: string, player?: Someone & { id: string; token: string }) {
      const who = player ?? (await createGuest(app))
      const { ticket } = await who.api.room.join.mutate({ code, name })
      return {
        ...who,
        ticket,
        state: () => who.api.room.state.query({ code }),
        answer: (position: number, choice: number) =>
          who.api.room.answer.mutate({ code, position, choice }),
      }
    },
    async advance(times = 1) {
      for (let done = 0; done < times; done++) {
        const { step } = await host.api.room.state.query({ code })
        await host.api.room.advance.mutate({ code, step })
      }
    },
  }
}

/** What a stream has brought so far, and the view that it adds up to. */
export async function follow(server: TestApp['http'], ticket: string) {
  const stop = new AbortController()
  onTestFinished(() => stop.abort())
  const response = await server.request(
    `/trpc/room.follow?input=${encodeURIComponent(JSON.stringify({ ticket }))}`,
    { signal: stop.signal },
  )
  const stream = {
    text: '',
    hasEnded: false,
    view: (): any =>
      Object.assign(
        {},
        ...Array.from(stream.text.matchAll(/\n\n\n?data: (.*)\n/g), ([, data]) =>
          JSON.parse(data!),
        ),
      ),
  }
  const sink = new WritableStream({ write: (piece: string) => void (stream.text += piece) })
  void response
    .body!.pipeThrough(new TextDecoderStream())
    .pipeTo(sink, { signal: stop.signal })
    .then(
      () => (stream.hasEnded = true),
      () => undefined,
    )
  return stream
}

export async function openClass(app: TestApp, teacher: Someone) {
  const { code } = await teacher.api.classes.create.mutate({
    requestId: randomUUID(),
    name: '6e A',
  })
  const { id } = await teacher.api.classes.get.query({ code })
  return {
    id,
    code,
    async enrol(name: string, player?: Someone & { id: string; token: string }) {
      const pupil = player ?? (await createGuest(app))
      await pupil.api.classes.join.mutate({ code, name })
      return pupil
    },
    give: async (source?: object) =>
      teacher.api.homework.give.mutate({
        requestId: randomUUID(),
        classId: id,
        dueAt: addMs(app.clock.now(), DAY).toISOString(),
        ...(source ?? { setId: await createSet(teacher) }),
      }),
  }
}

/** The first plays a duel, and each is the other's teacher and host. */
export async function playTogether(
  app: TestApp,
  player: Someone & { id: string; token: string },
  other: Someone & { id: string; token: string },
) {
  await playDuel(player, await createDuel(player))
  for (const [host, pupil] of [
    [other, player],
    [player, other],
  ] as const) {
    const classroom = await openClass(app, host)
    await classroom.enrol('Élève', pupil)
    await pupil.api.homework.handIn.mutate({ ...(await classroom.give()), choices: [0, 1] })
    const room = await openRoom(app, host, { classId: classroom.id })
    const seat = await room.seat('Équipe', pupil)
    await room.advance()
    await seat.answer(1, 0)
    await room.advance()
  }
}
