import { fromStartParameter } from '@champion/shared/deep-link'
import type { ReactNode } from 'react'
import { isTransient, problemOf } from '../api/errors.ts'
import { carryOver } from '../api/saved-sign-in.ts'
import { beginSession, farewellStore, recognise } from '../api/session.ts'
import { api } from '../api/trpc.ts'
import type { Host } from '../host/host.ts'
import { launchInTelegram } from '../host/telegram-host.ts'
import { useStore } from '../ui/store.ts'
import { StopScreen, type StopScreenProps } from './stop-screen.tsx'

interface TelegramStart {
  host: Host
  /** Shown instead of the app. */
  refusal?: ReactNode
  /** Shown once the sign-in ends. Signing in again unasked would undo an account's deletion. */
  farewell?: ReactNode
}

function FarewellScreen({ action }: Pick<StopScreenProps, 'action'>): ReactNode {
  const { title = 'À bientôt !', text = '' } = useStore(farewellStore) ?? {}
  return (
    <StopScreen
      title={title}
      text={`Votre session est terminée. ${text} Pour revenir, rouvrez Champion Quiz depuis le bot.`}
      action={action}
    />
  )
}

/** Signs in from the launch data. */
export async function startInTelegram(): Promise<TelegramStart> {
  const { host, initData, userId, startParameter } = await launchInTelegram()
  const close: StopScreenProps['action'] = ['Fermer', () => host.close()]
  try {
    const { token, userId: id } = await api.auth.telegram.mutate({ initData })
    carryOver()
    beginSession({ token, owner: id }, { remember: false })
    recognise(id, [`telegram:${userId}`])
  } catch (error) {
    const action = isTransient(error) ? undefined : close
    return {
      host,
      refusal: (
        <StopScreen title="Connexion impossible" text={problemOf(error).message} action={action} />
      ),
    }
  }
  const deepLink = location.pathname === '/' ? fromStartParameter(startParameter ?? '') : null
  if (deepLink) history.replaceState(null, '', deepLink + location.hash)
  return { host, farewell: <FarewellScreen action={close} /> }
}
