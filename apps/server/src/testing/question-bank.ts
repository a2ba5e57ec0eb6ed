import { randomUUID } from 'node:crypto'
import { expect } from 'vitest'
import type { ImportEvent } from '../router.ts'
import { isPostgres } from './database.ts'
import { createAdmin, type Player } from './factories.ts'
import { createTestApp, type TestApp } from './test-app.ts'

export const HEADER = 'Question;A;B;C;Bonne réponse;Catégorie'

/** A sheet of `count` different questions. */
export function sheetOf(count: number) {
  const rows = Array.from({ length: count }, (_, n) => `Ligne ${n} ?;Oui;Non;Parfois;Oui;Biologie`)
  return [HEADER, ...rows].join('\n')
}

/** An app, an admin, and what the desk does with question files. */
export async function openQuestionDesk() {
  const app = await createTestApp()
  const admin = await createAdmin(app)
  const request = async (path: string, init: RequestInit = {}, token = admin.token) =>
    app.http.request(`/api/admin/questions/${path}`, {
      ...init,
      headers: { Authorization: `Bearer ${token}` },
    })

  async function upload(body: string | Uint8Array<ArrayBuffer>, query = '') {
    const response = await request(`import?${query}`, { method: 'POST', body })
    const lines = (await response.text()).trim().split('\n')
    const events = lines.map((line) => JSON.parse(line) as ImportEvent)
    return {
      status: response.status,
      progress: events.flatMap((event) => ('progress' in event ? event.progress : [])),
      report: events.find((event) => 'report' in event)?.report,
      error: events.find((event) => 'error' in event)?.error,
    }
  }

  const questions = admin.api.admin.questions
  /** Saves a stored question again through the form, with these changes. */
  async function edit(id: string, changes: Partial<Parameters<typeof questions.save.mutate>[0]>) {
    const { text, options, answerIndex, category, explanation, pool } =
      await app.db.question.findUniqueOrThrow({ where: { id } })
    const form = { id, question: text, options, category, explanation, pool }
    return questions.save.mutate({ ...form, answer: options[answerIndex]!, ...changes })
  }

  return { app, admin, questions, request, upload, edit }
}

export function practiceAnswer(question: { id: string }, answer: string, ageMs = 0) {
  return { id: randomUUID(), questionId: question.id, answer, ageMs }
}

export async function packOf({ api }: Player, category = 'Biologie') {
  return (await api.practice.pack.query({ category })).questions
}

/**
 * Holds every question's row until each call has read it and waits to change it, in this order.
 * The embedded database has one connection, so there the calls simply take turns.
 */
export async function queueOnQuestions({ pool }: TestApp, calls: (() => Promise<object>)[]) {
  const outcomes: Promise<object>[] = []
  const holder = isPostgres ? await pool.connect() : null
  const countWaiting = async () =>
    (
      await pool.query(
        `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`,
      )
    ).rowCount
  try {
    await holder?.query('BEGIN; SELECT FROM questions FOR NO KEY UPDATE')
    for (const call of calls) {
      outcomes.push(call())
      if (holder) await expect.poll(countWaiting, { timeout: 60_000 }).toBe(outcomes.length)
      else await outcomes.at(-1)
    }
  } finally {
    await holder?.query('ROLLBACK')
    holder?.release()
  }
  return Promise.all(outcomes)
}
