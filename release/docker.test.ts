// No container is started: Compose reads its file, and the Dockerfile's commands run on this machine.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parseConfig } from '../apps/server/src/platform/config.ts'
import { packagePath } from '../apps/server/src/platform/package-root.ts'
import { clientOf, expectHomePage } from './testing/client.ts'
import { startPostgres } from './testing/postgres.ts'
import {
  type Command,
  freshClone,
  run,
  startServer,
  temporaryDirectory,
} from './testing/processes.ts'
import { findProgram } from './testing/programs.ts'

const SETTINGS = { PUBLIC_URL: 'https://quiz.example.test', SMTP_URL: 'smtp://127.0.0.1:1' }

async function composeConfig(settings: Record<string, string>) {
  const cwd = temporaryDirectory()
  cpSync(packagePath('docker-compose.yml'), join(cwd, 'docker-compose.yml'))
  const lines = Object.entries(settings).map((setting) => `${setting.join('=')}\n`)
  writeFileSync(
    join(cwd, '.env'),
    readFileSync(packagePath('.env.example'), 'utf8') + lines.join(''),
  )
  return JSON.parse(
    await run([await findProgram('docker-compose'), 'config', '--format', 'json'], { cwd }),
  )
}

/** Each stage as its instructions, in order. */
function readStages(directory: string) {
  const dockerfile = readFileSync(join(directory, 'Dockerfile'), 'utf8').replaceAll('\\\n', '')
  return dockerfile
    .split(/^FROM .*/m)
    .slice(1)
    .map((stage) => {
      const instructions = [...stage.matchAll(/^([A-Z]+) (.*)/gm)]
      return (keyword: string) =>
        instructions.flatMap(([, name, rest]) => (name === keyword ? rest! : []))
    })
}

test('Compose runs the app in production, reachable only through Caddy', async () => {
  const { app, db, caddy } = (
    await composeConfig({ ...SETTINGS, MODE: 'demo', POSTGRES_PASSWORD: 'abc123' })
  ).services

  expect(parseConfig(app.environment)).toMatchObject({
    mode: 'production',
    host: '0.0.0.0',
    trustedProxies: 1,
    databaseUrl: `postgresql://${db.environment.POSTGRES_USER}:${db.environment.POSTGRES_PASSWORD}@db:5432/champion`,
  })
  expect([app.ports, db.ports]).toEqual([undefined, undefined])
  expect(db.volumes).toMatchObject([{ type: 'volume' }])
  expect(caddy.ports.map(({ published }: any) => published)).toContain('443')

  const adapt: Command = [await findProgram('caddy'), 'adapt', '--config', packagePath('Caddyfile')]
  const routes = await run(adapt, { cwd: temporaryDirectory(), env: caddy.environment })
  expect(routes).toContain('"host":["quiz.example.test"]')
  expect(routes).toContain(`"name":"app","port":"${app.environment.PORT}"`)
})

test('Compose refuses to run without a database password', async () => {
  await expect(composeConfig(SETTINGS)).rejects.toThrow('POSTGRES_PASSWORD')
})

test('the Dockerfile’s own commands build, start, check and stop the server', async () => {
  const context = await freshClone()
  const [build, final] = readStages(context)
  const kept = readFileSync(join(context, '.dockerignore'), 'utf8').split('\n')
  for (const name of readdirSync(context)) {
    if (!kept.includes(`!${name}`)) rmSync(join(context, name), { recursive: true })
  }
  for (const command of build!('RUN')) await run(['sh', '-c', command], { cwd: context })

  const image = temporaryDirectory()
  for (const copy of final!('COPY')) {
    const [, from, to] = /^--from=build \/app\/(\S+) (\S+)$/.exec(copy)!
    await run(['mv', join(context, from!), join(image, to!)], { cwd: image })
  }
  const env = {
    ...Object.fromEntries(
      final!('ENV').flatMap((line) => line.split(' ').map((pair) => pair.split('='))),
    ),
    ...SETTINGS,
    DATABASE_URL: await (await startPostgres()).createDatabase('champion'),
  }
  const command = [...final!('ENTRYPOINT'), ...final!('CMD')].flatMap((list) => JSON.parse(list))
  const server = await startServer(command as Command, { cwd: image, env })
  const healthCheck = JSON.parse(/CMD (.*)/.exec(final!('HEALTHCHECK')[0]!)![1]!)
  const checkHealth = () => run(healthCheck, { cwd: image, env: { PORT: String(server.port) } })

  await checkHealth()
  await expectHomePage(server.url)
  const demoLogin = { email: 'admin@example.test', password: 'demo-champion' }
  await expect(clientOf(server.url).auth.login.mutate(demoLogin)).rejects.toMatchObject({
    data: { appCode: 'INVALID_CREDENTIALS' },
  })
  expect(final!('USER')).toEqual(['node'])
  // The image's user owns none of /app, so the server must write nothing there.
  expect(readdirSync(image)).toHaveLength(final!('COPY').length)
  expect(await server.stop('SIGTERM')).toBe(0)
  await expect(checkHealth()).rejects.toThrow('ECONNREFUSED')
})
