import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { toastError } from '../../api/errors.ts'
import { useMe } from '../../api/site.ts'
import { api, trpc } from '../../api/trpc.ts'
import { useHost } from '../../host/use-host.ts'
import { Button } from '../../ui/button.tsx'
import { Checkbox } from '../../ui/fields.tsx'
import { Card } from '../../ui/layout.tsx'
import { canPush, subscribe } from './subscribe.ts'

export function AlertSettings(): ReactNode {
  const me = useMe()
  const { isTelegram } = useHost()
  const { data: status } = trpc.inbox.pushStatus.useQuery()
  const onError = (error: unknown): void => toastError(error)
  const push = useMutation({
    mutationFn: () =>
      status && !status.isOn ? subscribe(status.publicKey) : api.inbox.unsubscribe.mutate(),
    onError,
  })
  const update = trpc.account.update.useMutation({ onError })
  if (!me || !status) return null
  const isOffered = !isTelegram && canPush()
  const isReachable = status.isOn || (me.hasTelegram && me.wantsBotNews)
  return (
    <Card title="Être prévenu">
      {isOffered ? (
        <>
          <small>
            {status.isOn
              ? 'Ce téléphone sonne pour vos messages, jusqu’à votre déconnexion.'
              : 'Recevez ces messages sur ce téléphone, même quand le site est fermé.'}
          </small>
          <Button
            look={status.isOn ? 'soft' : 'primary'}
            small
            disabled={push.isPending}
            onClick={() => push.mutate()}
          >
            {status.isOn ? 'Couper les notifications' : 'Activer les notifications'}
          </Button>
        </>
      ) : (
        !isReachable && (
          <small>
            Les notifications ne sont pas disponibles ici. Vos messages restent sur cette page.
          </small>
        )
      )}
      {isReachable && (
        <>
          <Checkbox
            label="Me rappeler le défi du jour"
            checked={update.isPending ? update.variables.wantsDailyReminder : me.wantsDailyReminder}
            onChange={({ target }) => update.mutate({ wantsDailyReminder: target.checked })}
          />
          <small>
            Vers 17 h, si votre série n’est pas faite. Il s’arrête après cinq jours sans jouer.
          </small>
        </>
      )}
    </Card>
  )
}
