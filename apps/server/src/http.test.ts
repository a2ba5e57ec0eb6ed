import { describe, expect, test } from 'vitest'
import { lanesOf } from './platform/database/database.ts'
import { migrate } from './platform/database/migrate.ts'
import { logIn, mailedToken, signUp } from './testing/accounts.ts'
import { openBlankDatabase } from './testing/database.ts'
import { addQuestions, createPlayer, finishPlay, PASSWORD, startPlay } from './testing/factories.ts'
import { codeOf, createTestApp, refusalOf, type TestApp } from './testing/test-app.ts'

const postOf = (body: RequestInit['body'], headers = {}) =>
  ({ method: 'POST', body, headers, duplex: 'half' }) as RequestInit

async function errorOf(app: TestApp, path: string, init?: RequestInit) {
  const response = await app.http.request(path, init)
  const { error } = [(await response.json()) as any].flat()[0]
  return { status: response.status, appCode: error?.data.appCode, message: error?.message }
}

const MALFORMED = {
  status: 400,
  appCode: 'INVALID_INPUT',
  message: 'Cette demande est mal formée.',
}

describe('a bad request', () => {
  test('over 100 kB gets 413, whether it declares its length or never ends', async () => {
    const app = await createTestApp()
    const tooLarge = {
      status: 413,
      appCode: 'TOO_LARGE',
      message: 'L’envoi est trop volumineux : 100\u00a0ko au maximum.',
    }
    const endless = new ReadableStream({ pull: (body) => body.enqueue(new Uint8Array(10_000)) })
    const padded = (length: number) =>
      postOf('{}'.padEnd(length), { 'Content-Length': String(length) })

    expect(await errorOf(app, '/trpc/auth.logout', padded(100_001))).toEqual(tooLarge)
    expect(await errorOf(app, '/trpc/auth.logout', postOf(endless))).toEqual(tooLarge)
    expect(await errorOf(app, '/trpc/auth.logout', padded(100_000))).toEqual({ status: 200 })
  })

  test.each([{}, { 'Content-Length': '50' }])(
    'cut short by the network is no server error (%j)',
    async (headers) => {
      const app = await createTestApp()
      const dropped = new ReadableStream({ pull: (body) => body.error(new Error('aborted')) })
      expect(await errorOf(app, '/trpc/auth.login', postOf(dropped, headers))).toEqual(MALFORMED)
    },
  )

  test('with more than ten calls is refused whole', async () => {
    const app = await createTestApp()
    const { api, token } = await createPlayer(app)
    const batch = (name: string, size: number) =>
      `/trpc/${Array(size).fill(name).join(',')}?batch=1`
    const headers = { Authorization: `Bearer ${token}` }

    expect(await errorOf(app, batch('auth.logout', 11), postOf('{}', headers))).toEqual(MALFORMED)
    const allowed = await app.http.request(batch('wallet.summary', 10), { headers })
    expect(await allowed.json()).toEqual(
      Array(10).fill({ result: { data: await api.wallet.summary.query() } }),
    )
  })

  test.each<[string, RequestInit?]>([
    ['/trpc/auth.login', postOf('{"email":')],
    ['/trpc/auth.login', postOf(new Uint8Array([0xff, 0xfe, 0]))],
    ['/trpc/auth.login?batch=1', postOf('null')],
    ['/trpc/catalogue.list?input=%7B'],
    ['/trpc/%E0%A4%A'],
    ['/trpc/auth.logout'],
  ])('to %s that is malformed gets 400 in French', async (path, init) => {
    expect(await errorOf(await createTestApp(), path, init)).toEqual(MALFORMED)
  })

  test('of the wrong shape gets 400 in French', async () => {
    const app = await createTestApp()
    for (const body of ['', 'null', '[]', '7']) {
      expect(await errorOf(app, '/trpc/auth.login', postOf(body))).toMatchObject({
        status: 400,
        message: expect.stringMatching(/Entrée invalide|mal formée/),
      })
    }
  })

  test('to what does not exist gets 404', async () => {
    const app = await createTestApp()
    const paths = [
      '/trpc/nothing',
      '/trpc/admin',
      '/trpc/__proto__',
      '/trpc/constructor',
      '/trpc/',
      '/api/nothing',
      '/metrics',
    ]
    for (const path of paths) {
      expect({ path, ...(await errorOf(app, path)) }).toEqual({
        path,
        status: 404,
        appCode: 'NOT_FOUND',
        message: 'Cet élément est introuvable.',
      })
    }
  })

  test('with a made-up token gets 401', async () => {
    const app = await createTestApp()
    const { token } = await createPlayer(app)
    for (const Authorization of [
      '',
      'Bearer',
      token,
      `Basic ${token}`,
      `Bearer ${token}x`,
      "Bearer ' OR 1=1",
    ]) {
      expect(await errorOf(app, '/trpc/account.me', { headers: { Authorization } })).toMatchObject({
        status: 401,
      })
    }
  })
})

describe('a failure of the server', () => {
  async function whileMislaid<Result>(app: TestApp, table: string, work: () => Promise<Result>) {
    app.expectsDamage = true
    await app.pool.query(`ALTER TABLE ${table} RENAME TO mislaid`)
    return work().finally(() => app.pool.query(`ALTER TABLE mislaid RENAME TO ${table}`))
  }

  function expectLogged(app: TestApp, { headers }: Response, table: string) {
    expect(app.logs).toContainEqual(
      expect.objectContaining({
        level: 'error',
        requestId: headers.get('X-Request-Id'),
        err: expect.objectContaining({ message: expect.stringContaining(table) }),
      }),
    )
  }

  test('shows no stack or SQL, and is logged under the id of its request', async () => {
    const app = await createTestApp()
    const { api, token } = await createPlayer(app)
    const { path } = await api.privacy.exportLink.mutate()

    const call = await whileMislaid(app, 'ledger_postings', async () =>
      app.http.request('/trpc/limits.get', { headers: { Authorization: `Bearer ${token}` } }),
    )
    const file = await whileMislaid(app, 'rate_limits', async () => app.http.request(path))

    const message = 'Une erreur est survenue. Veuillez réessayer.'
    expect(await call.json()).toEqual({
      error: {
        message,
        code: -32603,
        data: { code: 'INTERNAL_SERVER_ERROR', httpStatus: 500, appCode: 'INTERNAL' },
      },
    })
    expect(await file.text()).toBe(message)
    expect([call.status, file.status]).toEqual([500, 500])
    expectLogged(app, call, 'ledger_postings')
    expectLogged(app, file, 'rate_limits')
  })

  test('in the middle of a download breaks it off, and is logged too', async () => {
    const app = await createTestApp()
    const { path } = await (await createPlayer(app)).api.privacy.exportLink.mutate()

    await whileMislaid(app, 'ledger_postings', async () => {
      const file = await app.http.request(path)
      await expect(file.text()).rejects.toThrow('ledger_postings')
      expectLogged(app, file, 'ledger_postings')
    })
  })
})

test('the log names each request, and holds no secret or address', async () => {
  const app = await createTestApp()
  const api = await signUp(app)
  const { token } = await logIn(app)
  const { path } = await api.privacy.exportLink.mutate()
  const link = await mailedToken(app)
  const download = await app.http.request(path)
  await app.http.request(`/confirmer-email?token=${link}`)
  await app.http.request(`/trpc/${token}`)

  expect(app.logs).toContainEqual(expect.objectContaining({ route: 'auth.login', status: 200 }))
  expect(app.logs).toContainEqual(
    expect.objectContaining({ route: 'files', requestId: download.headers.get('X-Request-Id') }),
  )
  expect(new Set(app.logs.map(({ requestId }) => requestId)).size).toBe(app.logs.length)
  for (const secret of [PASSWORD, token, link, path.split('/')[3]!, '@example.test']) {
    expect(JSON.stringify(app.logs)).not.toContain(secret)
  }
})

test('replies are never cached, and long ones are compressed', async () => {
  const app = await createTestApp()
  const { token } = await createPlayer(app)
  const { headers } = await app.http.request(
    `/trpc/${Array(10).fill('account.me').join(',')}?batch=1`,
    { headers: { Authorization: `Bearer ${token}`, 'Accept-Encoding': 'gzip, br' } },
  )
  expect(Object.fromEntries(headers)).toMatchObject({
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
    'content-encoding': 'gzip',
  })
})

test('/healthz follows the database', async () => {
  const app = await createTestApp()
  const connection = await openBlankDatabase()
  await migrate(connection.pool)
  const http = app.serve(lanesOf(connection))

  expect((await http.request('/healthz')).status).toBe(200)
  await connection.close()
  expect((await http.request('/healthz')).status).toBe(503)
})

test('metrics need their token', async () => {
  const METRICS_TOKEN = 'a-token-for-prometheus'
  const app = await createTestApp({ METRICS_TOKEN })
  const { api, token } = await createPlayer(app)
  await addQuestions(app, 5)
  await startPlay(api)
  const read = (bearer: string) =>
    app.http.request('/metrics', { headers: { Authorization: `Bearer ${bearer}` } })

  expect((await app.http.request('/metrics')).status).toBe(401)
  expect((await read(token)).status).toBe(401)
  const text = await (await read(METRICS_TOKEN)).text()
  expect(text).toContain('champion_plays_running 1')
  expect(text).toContain('champion_request_seconds_count{route="quiz.start",status="200"} 1')
})

test.each([
  ['0', 'TOO_MANY_ATTEMPTS'],
  ['1', 'ok'],
])(
  'with %s trusted proxies, a spent limit gives another forwarded address: %s',
  async (TRUSTED_PROXIES, outcome) => {
    const app = await createTestApp({ TRUSTED_PROXIES })
    const askFrom = (forwardedFor: string) =>
      app
        .client(undefined, { 'X-Forwarded-For': forwardedFor })
        .auth.resendConfirmation.mutate({ email: 'zoe@example.test' })
    await askFrom('192.0.2.1')
    await app.db.rateLimit.updateMany({
      where: { key: { startsWith: 'mail-address:' } },
      data: { count: 300 },
    })

    expect(await codeOf(askFrom('192.0.2.9, 192.0.2.1'))).toBe('TOO_MANY_ATTEMPTS')
    expect(
      await askFrom('192.0.2.2').then(
        () => 'ok',
        (error) => error.data.appCode,
      ),
    ).toBe(outcome)
  },
)

test('past capacity, new plays are refused for free and running ones go on', async () => {
  const app = await createTestApp()
  await addQuestions(app, 10)
  const playing = await createPlayer(app)
  const late = await createPlayer(app, { freeQuizzesLeft: 0, balance: 200 })
  await startPlay(playing.api)
  app.load.isOverloaded = true

  expect(await refusalOf(startPlay(late.api))).toMatchObject({
    status: 429,
    appCode: 'SERVER_BUSY',
  })
  expect(await late.api.wallet.summary.query()).toMatchObject({ balance: 200 })
  await finishPlay(playing.api, (await playing.api.quiz.current.query())!)
  expect(await playing.balance()).toBe(5000)
  expect((await app.http.request('/healthz')).status).toBe(200)
})
