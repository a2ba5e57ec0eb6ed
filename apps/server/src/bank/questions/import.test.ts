import { MAX_QUESTION_FILE_BYTES } from '@champion/shared/upload-limits'
import { describe, expect, test } from 'vitest'
import { buildDocx, listed, paragraph, run } from '../../platform/files/testing/build-docx.ts'
import { createPlayer } from '../../testing/factories.ts'
import { HEADER, openQuestionDesk, sheetOf } from '../../testing/question-bank.ts'
import { questionsToJson } from '../formats/write-questions.ts'
import { exportQuestions } from './export-questions.ts'

const sheet = (...rows: string[]) => [HEADER, ...rows].join('\r\n')
const GOMA = 'Quel est le chef-lieu du Nord-Kivu ?;Bukavu;Goma;Kindu;Goma;Géographie'

describe('importing a file on the desk', () => {
  test('a preview shows the questions with their keys, and writes nothing', async () => {
    const { app, upload } = await openQuestionDesk()

    const { report } = await upload(sheet(GOMA), 'dryRun=true')

    expect(report).toMatchObject({
      imported: 1,
      preview: [{ options: ['Bukavu', 'Goma', 'Kindu'], answerIndex: 1, pool: 'prize' }],
    })
    expect(await app.db.question.count()).toBe(0)
    expect(await app.db.auditEntry.count()).toBe(0)
  })

  test('good items import, and a bad one is listed with its place and reason', async () => {
    const { app, upload } = await openQuestionDesk()

    const { report } = await upload(sheet('Capitale ?;Matadi;Boma;Kindu;Kinshasa;Géographie', GOMA))

    expect(report).toMatchObject({
      imported: 1,
      skipped: [{ where: 'ligne 2', reason: expect.stringContaining('Kinshasa') }],
    })
    expect(await exportQuestions(app.deps)).toMatchObject([{ answer: 'Goma' }])
    expect(await app.db.auditEntry.findMany()).toMatchObject([{ action: 'questions.import' }])
  })

  test('the pool and subject chosen win, in the spelling that the bank has', async () => {
    const { app, upload } = await openQuestionDesk()

    await upload(sheet(GOMA), 'pool=contest&category=HISTOIRE+ET+GEOGRAPHIE')

    expect(await exportQuestions(app.deps)).toMatchObject([
      { pool: 'contest', category: 'Histoire et géographie' },
    ])
  })

  test('a and à stay intact and distinct in a Windows-1252 file', async () => {
    const { app, upload } = await openQuestionDesk()

    await upload(Buffer.from(sheet('Il va ___ Goma.;a;à;as;à;Français'), 'latin1'))

    expect(await exportQuestions(app.deps)).toMatchObject([
      { options: ['a', 'à', 'as'], answer: 'à', category: 'Français' },
    ])
  })

  test('a Word test is stored with its key, less an explanation that is too long', async () => {
    const { app, upload } = await openQuestionDesk()
    const document = buildDocx([
      listed(0, run('Quel lac borde Goma ?')),
      listed(1, run('Albert')),
      listed(1, run('Kivu', '<w:b/>')),
      paragraph(run(`Explication : ${'x'.repeat(1001)}`)),
    ])

    const { report } = await upload(new Uint8Array(document))

    expect(report?.warnings).toMatchObject([{ reason: expect.stringContaining('explication') }])
    expect(await exportQuestions(app.deps)).toMatchObject([{ answer: 'Kivu', explanation: null }])
  })

  test('a large file reports its progress', async () => {
    const { upload } = await openQuestionDesk()

    const { progress, report } = await upload(sheetOf(1250))

    expect(progress).toEqual([0.4, 0.8, 1])
    expect(report?.imported).toBe(1250)
  })

  test('a failure near the end leaves no question behind', async () => {
    const { app, upload } = await openQuestionDesk()
    app.expectsDamage = true
    await app.pool.query(`ALTER TABLE questions ADD CONSTRAINT fault CHECK (text <> 'Ligne 600 ?')`)

    const { progress, error } = await upload(sheetOf(601)).finally(() =>
      app.pool.query('ALTER TABLE questions DROP CONSTRAINT fault'),
    )

    expect(progress).toHaveLength(1)
    expect(error?.data.appCode).toBe('INTERNAL')
    expect(await app.db.question.count()).toBe(0)
  })
})

describe('a file that does not say how it gives its keys', () => {
  const DOUBTFUL = sheet(
    GOMA,
    'Combien font 1 + 1 ?;2;3;4;2;Calcul',
    'Quel lac ?;Kivu;Moero;;1;Lacs',
  )

  test('is previewed with a question under each reading, and cannot be imported as it is', async () => {
    const { app, upload } = await openQuestionDesk()

    const { report } = await upload(DOUBTFUL, 'dryRun=true')
    const { error } = await upload(DOUBTFUL)

    expect(report?.keyQuestion).toMatchObject({
      example: { where: 'ligne 3', key: '2' },
      readings: [{ answer: '2' }, { answer: '3' }, { answer: '4' }],
    })
    expect(error?.message).toContain('Rien n’a été importé')
    expect(await app.db.question.count()).toBe(0)
  })

  test('is imported under the reading chosen', async () => {
    const { app, upload } = await openQuestionDesk()

    const { report } = await upload(DOUBTFUL, 'keys=text')

    expect(report?.skipped).toMatchObject([{ where: 'ligne 4' }])
    expect(await exportQuestions(app.deps)).toMatchObject([{ answer: 'Goma' }, { answer: '2' }])
  })
})

describe('duplicates', () => {
  test('are found despite case, spacing and the order of options', async () => {
    const { app, upload } = await openQuestionDesk()
    const copy = 'QUEL est  le chef-lieu du nord-kivu?; kindu ;GOMA;Bukavu;GOMA;Divers'

    expect((await upload(sheet(GOMA, copy))).report).toMatchObject({ imported: 1, duplicates: 1 })
    expect((await upload(sheet(copy), 'pool=practice')).report).toMatchObject({
      imported: 0,
      duplicates: 1,
      skipped: [],
    })
    expect(await exportQuestions(app.deps)).toMatchObject([{ pool: 'prize' }])
  })

  test('the same text with other options is another question', async () => {
    const { upload } = await openQuestionDesk()

    const { report } = await upload(
      sheet('L’intrus ?;Lion;Chat;Thon;Thon;Biologie', 'L’intrus ?;Fer;Or;Bois;Bois;Biologie'),
    )

    expect(report?.imported).toBe(2)
  })

  test.each([
    ['Bukavu;Goma;Kindu', 'Goma', 'Kindu'],
    ['CO;Co;Cb', 'Co', 'CO'],
  ])(
    'a copy of %s with another key is listed, and changes nothing',
    async (options, key, other) => {
      const { app, upload } = await openQuestionDesk()
      await upload(sheet(`Lequel ?;${options};${key};Divers`))

      const { report } = await upload(sheet(`Lequel ?;${options};${other};Divers`))

      expect(report).toMatchObject({
        imported: 0,
        duplicates: 0,
        skipped: [{ where: 'ligne 2', reason: expect.stringContaining('autre bonne réponse') }],
      })
      expect(await exportQuestions(app.deps)).toMatchObject([{ answer: key }])
    },
  )

  test('two admins sending the same questions at once, in opposite orders, add each once', async () => {
    const { app, upload } = await openQuestionDesk()
    const rows = sheetOf(1500).split('\n').slice(1)

    const [a, b] = await Promise.all([upload(sheet(...rows)), upload(sheet(...rows.toReversed()))])

    expect([a.error, b.error]).toEqual([undefined, undefined])
    expect(a.report!.imported + b.report!.imported).toBe(1500)
    expect(await app.db.question.count()).toBe(1500)
  })
})

describe('refusals', () => {
  test.each([
    ['an empty file', () => '', '', 'vide'],
    ['an unknown format', () => 'Bonjour à tous', '', 'pas reconnu'],
    ['too many bytes', () => new Uint8Array(MAX_QUESTION_FILE_BYTES + 1), '', 'Mo'],
    ['too many questions', () => sheetOf(50_001), '', 'plus de 50'],
    ['an unknown reading', () => sheet(GOMA), 'keys=from-2', 'invalide'],
    ['an unknown pool', () => sheet(GOMA), 'pool=autre', 'invalide'],
  ])('%s is refused with its cause', async (_, body, query, cause) => {
    const { app, upload } = await openQuestionDesk()

    const { status, error } = await upload(body(), query)

    expect([400, 413]).toContain(status)
    expect(error?.message).toContain(cause)
    expect(await app.db.question.count()).toBe(0)
  })

  test.each([
    ['import', { method: 'POST', body: sheet(GOMA) }],
    ['export.csv', {}],
    ['template.csv', {}],
  ])('%s is for admins only', async (path, init) => {
    const { app, request } = await openQuestionDesk()
    const player = await createPlayer(app)

    expect((await request(path, init, player.token)).status).toBe(403)
    expect((await request(path, init, '')).status).toBe(401)
  })
})

describe('files to download', () => {
  const AWKWARD = [
    ['=1+1 vaut ?', ['2', '-2', '+2', '@2'], '-2', 'prize', '=SOMME(A1)'],
    ['Il dit : "oui ; non",\npuis ?', ['a', 'à', 'A et B'], 'à', 'contest', null],
    ['Quelle lettre suit A ?', ['C', 'A', 'B'], 'B', 'practice', "'Après A"],
    ['Combien font 3 - 2 ?', ['2', '3', '1', '007', '1/2'], '1', 'prize', '-1 + 2'],
    ['Que vaut &amp; dans <b> ?', ['&', '&amp;', '<i>'], '&amp;', 'practice', null],
  ].map(([question, options, answer, pool, explanation]) => ({
    question,
    options,
    answer,
    category: 'Logique',
    pool,
    explanation,
  }))

  test.each(['CSV', 'JSON'])('an export in %s imports back unchanged', async (format) => {
    const { app, upload, request, questions } = await openQuestionDesk()
    for (const question of AWKWARD) await questions.save.mutate(question as any)
    const file =
      format === 'CSV'
        ? new Uint8Array(await (await request('export.csv')).arrayBuffer())
        : questionsToJson(await exportQuestions(app.deps))

    expect((await upload(file)).report).toMatchObject({ duplicates: AWKWARD.length, skipped: [] })
    await app.db.question.deleteMany()
    await upload(file)

    expect(await exportQuestions(app.deps)).toEqual(AWKWARD)
  })

  test('no exported cell runs as a formula', async () => {
    const { request, questions } = await openQuestionDesk()
    await questions.save.mutate(AWKWARD[0] as any)

    const csv = await (await request('export.csv')).text()

    expect(csv).toContain('SOMME')
    expect(csv).not.toMatch(/(^|[;,])"?(=|-2[;,])/m)
  })

  test('an export holds all of a large bank, less what is retired', async () => {
    const { app, upload, questions } = await openQuestionDesk()
    await upload(sheetOf(2002))
    const [last] = (await questions.search.query({})).items
    await questions.setRetired.mutate({ id: last!.id, isRetired: true })

    expect((await exportQuestions(app.deps)).map(({ question }) => question)).toEqual(
      Array.from({ length: 2001 }, (_, n) => `Ligne ${n} ?`),
    )
  })

  test('the template imports as it is', async () => {
    const { app, upload, request } = await openQuestionDesk()
    const response = await request('template.csv')

    await upload(new Uint8Array(await response.arrayBuffer()))

    expect(response.headers.get('Content-Disposition')).toContain('modele-questions.csv')
    expect(await exportQuestions(app.deps)).toMatchObject([{ answer: 'Goma' }, { answer: '56' }])
  })
})
