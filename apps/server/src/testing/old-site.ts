import type { MoveReport } from '../desk/supabase/move-in.ts'
import { logIn } from './accounts.ts'
import { bearer } from './desk.ts'
import { type Exports, OLD_PASSWORD } from './old-site-rows.ts'
import type { TestApp } from './test-app.ts'

export function formOf(files: Exports) {
  const form = new FormData()
  for (const [name, content] of Object.entries(files))
    form.append('files', new File([Buffer.from(content as string)], name))
  return form
}

/** Through the desk. It throws the refusal's message. */
export async function importOldSite(
  app: TestApp,
  admin: { token: string },
  files: Exports,
  query = 'dryRun=false',
): Promise<MoveReport> {
  const response = await app.http.request(`/api/admin/old-site/import?${query}`, {
    method: 'POST',
    headers: bearer(admin),
    body: formOf(files),
  })
  const last = JSON.parse((await response.text()).trim().split('\n').at(-1)!)
  if (last.error) throw new Error(last.error.message)
  return last.report
}

export async function signInAsOld(app: TestApp, name: string, password = OLD_PASSWORD) {
  return app.client((await logIn(app, `${name}@example.test`, password)).token)
}
