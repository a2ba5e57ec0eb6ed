import { fromStartParameter } from '@champion/shared/deep-link'
import type { ReactNode } from 'react'
import { isTransient, problemOf } from '../api/errors.ts'
import { beginSession } from '../api/session.ts'
import { api } from '../api/trpc.ts'
import type { Host } from '../host/host.ts'
import { launchInTelegram } from '../host/telegram-host.ts'
import { StopScreen } from './stop-screen.tsx'

/** Signs in from the launch data. `refusal` is the screen to show instead of the app. */
export async function startInTelegram(): Promise<{ host: Host; refusal?: ReactNode }> {
  const { host, initData, userId, startParameter } = await launchInTelegram()
  try {
    const { token } = await api.auth.telegram.mutate({ initData })
    beginSession(token, `telegram:${userId}`, { remember: false })
  } catch (error) {
    const action = isTransient(error)
      ? undefined
      : (['Fermer', () => host.close()] satisfies [string, () => void])
    return {
      host,
      refusal: (
        <StopScreen title="Connexion impossible" text={problemOf(error).message} action={action} />
      ),
    }
  }
  const deepLink = location.pathname === '/' ? fromStartParameter(startParameter ?? '') : null
  if (deepLink) history.replaceState(null, '', deepLink + location.hash)
  return { host }
}
