import { toError } from '../../api/files.ts'
import { api, type Inputs } from '../../api/trpc.ts'

export const canPush = (): boolean =>
  'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window

const refusal = (message: string): Error => toError({ message, data: { appCode: 'INVALID_INPUT' } })

export async function subscribe(publicKey: string): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted')
    throw refusal(
      'Ce navigateur bloque les notifications. Autorisez-les dans ses réglages, puis réessayez.',
    )
  await navigator.serviceWorker.register('/service-worker.js')
  const { pushManager } = await navigator.serviceWorker.ready
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: publicKey })
    .catch(() => {
      throw refusal(
        'Ce navigateur n’a pas pu activer les notifications. Vérifiez votre réseau, puis réessayez.',
      )
    })
  await api.inbox.subscribe.mutate(subscription.toJSON() as Inputs['inbox']['subscribe'])
}
