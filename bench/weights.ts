import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { request } from 'node:http'
import { createSecureServer } from 'node:http2'
import type { AddressInfo } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import type { Browser } from '@playwright/test'
import { type Figure, under } from './benchmark.ts'
import { answerAll, launch, meter, newPage } from './browser.ts'
import { tokenOf } from './seed.ts'

/** Every script and style sheet that a page fetches in five seconds with no tap. */
async function weighFirstLoad(browser: Browser, url: string, token?: string): Promise<number> {
  const page = await newPage(browser, token)
  const bodies: Promise<Buffer>[] = []
  page.on('response', (response) => {
    if (/\.(js|css)$/.test(response.url())) bodies.push(response.body())
  })
  await page.goto(url)
  await sleep(5000)
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body, { level: 9 }).length)
  await page.close()
  return sizes.reduce((sum, size) => sum + size, 0)
}

/** All that has crossed the wire when a question can be answered, which a tap then proves. */
async function weighFirstQuestion(
  browser: Browser,
  serverPort: number,
  path: string,
): Promise<number> {
  const wire = await meter(serverPort)
  const page = await newPage(browser)
  await page.route('**/*.js', (route) => route.abort())
  await page.goto(`http://127.0.0.1:${wire.port}${path}`, { waitUntil: 'networkidle' })
  const { bytes } = wire
  await page.locator('button[name=choice]').first().click()
  await page.getByText(/Bonne réponse !|La bonne réponse\s:/).waitFor()
  await page.close()
  return bytes
}

export async function weighFirstLoads(port: number): Promise<Figure[]> {
  const browser = await launch()
  const figures: Figure[] = []
  for (const path of ['/', '/quiz']) {
    for (const [who, token] of [['visitor'], ['player', tokenOf(1)]]) {
      const bytes = await weighFirstLoad(browser, `http://127.0.0.1:${port}${path}`, token)
      figures.push(under(`First load of \`${path}\` for a ${who}`, bytes / 1000, 120, 'kB'))
    }
  }
  await browser.close()
  return figures
}

export async function weighFirstQuestions(port: number): Promise<Figure[]> {
  const browser = await launch()
  const figures: Figure[] = []
  for (const path of ['/', '/defi', '/entrainement/Biologie?a-battre=7-10']) {
    const bytes = await weighFirstQuestion(browser, port, path)
    figures.push(under(`\`${path}\`, until a question can be answered`, bytes / 1000, 20, 'kB'))
  }
  await browser.close()
  return figures
}

/** Stands where Caddy does: HTTP/2 and TLS to the browser. Returns its port. */
async function startHttp2Proxy(serverPort: number): Promise<number> {
  const selfSigned = 'req -x509 -newkey rsa:2048 -nodes -keyout - -subj /CN=127.0.0.1'.split(' ')
  const pem = execFileSync('openssl', selfSigned, { stdio: ['ignore', 'pipe', 'ignore'] })
  const proxy = createSecureServer({ key: pem, cert: pem }, (incoming, outgoing) => {
    const { method, url: path } = incoming
    const headers = Object.fromEntries(
      Object.entries(incoming.headers).filter(([name]) => !name.startsWith(':')),
    )
    const forwarded = request(
      { host: '127.0.0.1', port: serverPort, method, path, headers },
      (reply) => {
        const { connection: _, 'keep-alive': __, 'transfer-encoding': ___, ...kept } = reply.headers
        reply.pipe(outgoing.writeHead(reply.statusCode ?? 502, kept))
      },
    )
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()))
  })
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening')
  return (proxy.address() as AddressInfo).port
}

/** From the tap that starts it to the new balance, both ways. */
export async function weighPlay(serverPort: number): Promise<Figure[]> {
  const browser = await launch()
  const figures: Figure[] = []
  for (const [how, scheme, port] of [
    ['HTTP/1.1 straight to the server', 'http', serverPort],
    ['HTTP/2 and TLS, as behind the proxy', 'https', await startHttp2Proxy(serverPort)],
  ] as const) {
    const wire = await meter(port)
    const page = await newPage(browser, tokenOf(1))
    await page.goto(`${scheme}://127.0.0.1:${wire.port}/quiz`, { waitUntil: 'networkidle' })
    wire.bytes = 0
    await page.getByRole('button', { name: 'Commencer le quiz' }).click()
    await answerAll(page)
    await page.getByText('Vous avez gagné').waitFor()
    await sleep(1000)
    figures.push(under(`One prize play, ${how}`, wire.bytes / 1000, 5, 'kB'))
    await page.close()
  }
  await browser.close()
  return figures
}
