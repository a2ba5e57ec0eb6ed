import { randomUUID } from 'node:crypto'
import type { ImportEvent } from '../router.ts'
import { createAdmin, type Player } from './factories.ts'
import { createTestApp } from './test-app.ts'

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
