import { PAPER_KIND_NAMES } from '@champion/shared/papers'
import { countOf } from '@champion/shared/text'
import { formatMinutes } from '@champion/shared/time'
import { useMutation } from '@tanstack/react-query'
import { Check, Download } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { toastError } from '../../api/errors.ts'
import { ensureGuest } from '../../api/guest.ts'
import { keepFilesOf } from '../../api/keep-offline.ts'
import { QueryState } from '../../api/query-state.tsx'
import { forSamePerson } from '../../api/session.ts'
import { STORAGE_FAILED } from '../../api/storage.ts'
import { api } from '../../api/trpc.ts'
import { useRequestId } from '../../api/use-request-id.ts'
import { useHost } from '../../host/use-host.ts'
import { Button, ButtonLink } from '../../ui/button.tsx'
import { DialogButton } from '../../ui/dialog-button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Card, Disclosure } from '../../ui/layout.tsx'
import { navigate } from '../../ui/navigation.tsx'
import { Tabs } from '../../ui/tabs.tsx'
import { Tile } from '../../ui/tile.tsx'
import { toast } from '../../ui/toast.tsx'
import { type ListedPaper, PaperOrigin, usePapers } from './paper-parts.tsx'
import { keepSheet, listSittings, sittingSlot } from './papers-on-phone.ts'
const MODES = [
  ['exam', 'Comme à l’examen'],
  ['guided', 'Pas à pas'],
] as const

function Start({ id: paperId, minutes, title }: ListedPaper): ReactNode {
  const { isTelegram } = useHost()
  const [mode, setMode] = useState<(typeof MODES)[number][0]>('exam')
  const request = useRequestId()
  const start = useMutation({
    async mutationFn(isForNow: boolean) {
      await ensureGuest()
      const asked = { paperId, isGuided: mode === 'guided' }
      const sheet = await forSamePerson(
        api.papers.start.mutate({ ...asked, requestId: request.idFor(asked) }),
      )
      if (!isForNow) await forSamePerson(keepFilesOf(sheet))
      const isSaved = keepSheet(sheet, isForNow)
      request.forget()
      if (!isSaved) toast(STORAGE_FAILED)
      else if (!isForNow) toast({ title: 'Disponible hors connexion', text: title })
      return sheet.attemptId
    },
    meta: { replacesScreen: true },
    onError: (error) => toastError(error),
  })
  const open = listSittings().find((sitting) => sitting.paperId === paperId)
  const [, redraw] = useState(0)
  if (open)
    return (
      <Card title={open.hasBegun ? 'Épreuve commencée' : 'Épreuve téléchargée'}>
        <ButtonLink to={`/copie/${open.attemptId}`} look="gold">
          {open.hasBegun ? 'Reprendre' : 'Ouvrir'}
        </ButtonLink>
        <DialogButton
          label="Abandonner cette copie"
          title={'Abandonner cette copie\u00a0?'}
          look="plain"
          small
        >
          {() => (
            <>
              <p>Vos réponses seront effacées, et vous pourrez recommencer l’épreuve.</p>
              <Button
                look="danger"
                onClick={() => {
                  sittingSlot(open.attemptId).clear()
                  redraw(Math.random())
                }}
              >
                Abandonner
              </Button>
            </>
          )}
        </DialogButton>
      </Card>
    )
  return (
    <Card>
      <Tabs label="Façon de la passer" tabs={MODES} current={mode} onChange={setMode} />
      <p>
        {mode === 'exam'
          ? `Vous avez ${formatMinutes(minutes)} pour toute l’épreuve. Répondez dans l’ordre que vous voulez, puis rendez votre copie pour avoir le corrigé.`
          : 'Sans chrono : chaque réponse est corrigée et expliquée tout de suite, avant la suivante. La note ne compte pas dans votre suivi.'}
      </p>
      <Button
        look="gold"
        disabled={start.isPending}
        onClick={() => start.mutate(true, { onSuccess: (id) => navigate(`/copie/${id}`) })}
      >
        Commencer
      </Button>
      {/* Telegram cannot open the app without a network. */}
      {!isTelegram && (
        <Button look="soft" disabled={start.isPending} onClick={() => start.mutate(false)}>
          <Download /> Télécharger pour plus tard
        </Button>
      )}
      <Disclosure summary="Et si mon téléphone s’éteint ?">
        <p>
          Vos réponses sont gardées au fur et à mesure. Le chrono s’arrête quand l’épreuve est
          fermée, mais pas quand l’écran est seulement en veille. Sans réseau, la copie part dès
          qu’il revient.
        </p>
      </Disclosure>
    </Card>
  )
}

export function PaperIntro({ id }: { id: string }): ReactNode {
  return (
    <QueryState query={usePapers()}>
      {({ items }) => {
        const paper = items.find((each) => each.id === id)
        if (!paper)
          return (
            <>
              <h1>Épreuve introuvable</h1>
              <Notice tone="warn">Cette épreuve n’est plus proposée.</Notice>
            </>
          )
        const { title, kind, option, questionCount, minutes, packId, last } = paper
        return (
          <>
            <Card hero>
              <small>
                {PAPER_KIND_NAMES[kind]} · {option ?? 'Toutes les options'}
              </small>
              <h1>{title}</h1>
              <p>
                {countOf(questionCount, 'question')} · {formatMinutes(minutes)}
              </p>
              <PaperOrigin {...paper} />
            </Card>
            {packId ? (
              <Card>
                <p>
                  Cette épreuve est payante. Sa fiche donne son prix, et des questions à essayer.
                </p>
                <ButtonLink to={`/catalogue/${packId}`}>Voir la fiche</ButtonLink>
              </Card>
            ) : (
              <Start {...paper} />
            )}
            {last && (
              <Tile
                to={`/copie/${last.attemptId}`}
                icon={Check}
                tone="good"
                title={`Dernière note : ${last.score}/${last.total}`}
                text="Revoir le corrigé"
              />
            )}
          </>
        )
      }}
    </QueryState>
  )
}
