import { BALANCED, BALANCED_NAME, type Economy, ECONOMY_SETTINGS } from '@champion/shared/economy'
import { formatFc } from '@champion/shared/money'
import { SETTING_LABELS } from '@champion/shared/setting-labels'
import { keepPreviousData } from '@tanstack/react-query'
import { type ReactNode, useEffect, useState } from 'react'
import { problemOf } from '../../api/errors.ts'
import { FormButton } from '../../api/form-button.tsx'
import { QueryState } from '../../api/query-state.tsx'
import { playerSlot } from '../../api/storage.ts'
import { api, trpc } from '../../api/trpc.ts'
import { Button } from '../../ui/button.tsx'
import { Points } from '../../ui/data.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Actions, Card, Columns, Page, Stack } from '../../ui/layout.tsx'
import { useSettled } from '../../ui/use-settled.ts'
import { EconomyFields, economyOf, inWords, type TypedEconomy, typedOf } from './economy-fields.tsx'
import { ReplayResult } from './replay-result.tsx'

const kept = playerSlot<Partial<TypedEconomy>>('economy-trial')

function Trial({ saved }: { saved: Economy }): ReactNode {
  // Only what is changed here is sent, so that this tab never undoes another admin's change.
  const [edits, setEdits] = useState(() => kept.read() ?? {})
  useEffect(() => void kept.write(edits), [edits])
  const typed = { ...typedOf(saved), ...edits }
  const tried = economyOf(typed)
  const changed = ECONOMY_SETTINGS.filter((name) => tried[name] !== saved[name])
  const changes = JSON.stringify(Object.fromEntries(changed.map((name) => [name, tried[name]])))
  const settled = useSettled(changes)
  const replay = trpc.admin.economics.replay.useQuery(JSON.parse(settled) as Partial<Economy>, {
    placeholderData: keepPreviousData,
  })
  const isCurrent = settled === changes && replay.isSuccess && !replay.isPlaceholderData
  return (
    <Columns>
      <Stack>
        <Card title={`Le réglage « ${BALANCED_NAME} »`}>
          <p>
            Une partie à {formatFc(BALANCED.quizFee)} rapporte {formatFc(BALANCED.quizReward)}, un
            essai {formatFc(BALANCED.trialReward ?? 0)}, et le concours partage{' '}
            {BALANCED.contestPotPercent}&nbsp;% de ses inscriptions. Chacun peut gagner{' '}
            {BALANCED.dailyWinsPerPlayer} fois par jour, et les gains en jeu à la fois sont limités
            à {formatFc(BALANCED.maxPrizesAtStake ?? 0)}. Notre semaine simulée finit ainsi sans
            perte, mais le jeu attire moins.
          </p>
          <Actions>
            <Button look="soft" small onClick={() => setEdits(typedOf(BALANCED))}>
              Essayer « {BALANCED_NAME} »
            </Button>
            <Button look="plain" small disabled={changed.length === 0} onClick={() => setEdits({})}>
              Revenir à mes réglages
            </Button>
          </Actions>
        </Card>
        <div aria-busy={!isCurrent} aria-live="polite">
          <Stack>
            <QueryState query={replay}>{(result) => <ReplayResult {...result} />}</QueryState>
          </Stack>
        </div>
      </Stack>
      <Card title="Réglages à essayer">
        <EconomyFields
          typed={typed}
          onChange={(edit) => setEdits((latest) => ({ ...latest, ...edit }))}
        />
        {replay.error && <Notice tone="warn">{problemOf(replay.error).message}</Notice>}
        {changed.length > 0 && isCurrent && (
          <>
            <Notice>
              Résultat sur 30 jours : {formatFc(replay.data.result.tried)}. Rien n’est encore
              enregistré.
            </Notice>
            <FormButton
              label="Enregistrer ces réglages"
              look="primary"
              small={false}
              submitLabel="Appliquer maintenant"
              done="Réglages enregistrés"
              onDone={() => setEdits({})}
              send={() => api.admin.settings.update.mutate(JSON.parse(changes) as Partial<Economy>)}
            >
              <Points>
                {changed.map((name) => (
                  <li key={name}>
                    {SETTING_LABELS[name]} : {inWords(name, saved[name])} →{' '}
                    {inWords(name, tried[name])}
                  </li>
                ))}
              </Points>
            </FormButton>
          </>
        )}
      </Card>
    </Columns>
  )
}

export function Economics(): ReactNode {
  return (
    <Page
      title="Économie"
      intro="Essayez des prix sur vos propres parties, avant de les enregistrer."
    >
      <QueryState query={trpc.admin.settings.get.useQuery()}>
        {(saved) => <Trial saved={saved} />}
      </QueryState>
    </Page>
  )
}
