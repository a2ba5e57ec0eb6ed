import { formatPhone, OPERATOR_NAMES, OPERATORS, parsePhone } from '@champion/shared/phone'
import { breakEvenAccuracy } from '@champion/shared/play'
import { formatPercent } from '@champion/shared/text'
import { type ReactNode, useRef, useState } from 'react'
import { ActionForm } from '../../api/form-button.tsx'
import { QueryState } from '../../api/query-state.tsx'
import { api, type Inputs, type Outputs, trpc } from '../../api/trpc.ts'
import { AmountInput, francsIn } from '../../ui/amount-input.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Checkbox, Input } from '../../ui/fields.tsx'
import type { FieldReader } from '../../ui/form.tsx'
import { Card, type Children, Grid, Page } from '../../ui/layout.tsx'

type Values = Outputs['admin']['settings']['get']
type Changes = Inputs['admin']['settings']['update']

/** An unreadable amount becomes -1, which the server refuses by its name, and never "no limit". */
const francs = (text: string): number => francsIn(text) ?? -1
const orNull = <Value,>(text: string, read: (text: string) => Value): Value | null =>
  text.trim() ? read(text.trim()) : null

/** Sends only what was edited here, so that an old tab never undoes another admin's change. */
function Section({
  title,
  changes,
  children,
}: Children & { title: string; changes: (read: FieldReader) => Changes }): ReactNode {
  const saved = useRef<Record<string, unknown>>(trpc.useUtils().admin.settings.get.getData() ?? {})
  async function save(read: FieldReader): Promise<void> {
    const typed = changes(read)
    const edits = Object.entries(typed).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(saved.current[name]),
    )
    await api.admin.settings.update.mutate(Object.fromEntries(edits))
    saved.current = { ...saved.current, ...typed }
  }
  return (
    <Card title={title}>
      <ActionForm submitLabel="Enregistrer" done="Réglages enregistrés" send={save}>
        {children}
      </ActionForm>
    </Card>
  )
}

function StakeFields({
  fee,
  prize,
}: Record<'fee' | 'prize', [name: string, label: string, value: number]>): ReactNode {
  const accuracy = trpc.admin.dashboard.figures.useQuery().data?.accuracy ?? null
  const [typed, setTyped] = useState({ fee: String(fee[2]), prize: String(prize[2]) })
  const [stake, reward] = [francsIn(typed.fee), francsIn(typed.prize)]
  const breakEven = stake && reward ? breakEvenAccuracy(stake, reward) : null
  return (
    <>
      <AmountInput
        name={fee[0]}
        label={fee[1]}
        value={typed.fee}
        onChange={(text) => setTyped({ ...typed, fee: text })}
      />
      <AmountInput
        name={prize[0]}
        label={prize[1]}
        value={typed.prize}
        onChange={(text) => setTyped({ ...typed, prize: text })}
      />
      {breakEven !== null && (
        <Notice tone={accuracy !== null && accuracy > breakEven ? 'warn' : 'info'}>
          Vous perdez de l’argent sur un joueur qui dépasse{' '}
          <strong>{formatPercent(breakEven)}</strong> de bonnes réponses.{' '}
          {accuracy === null
            ? 'Aucune partie mesurée pour l’instant.'
            : `Vos joueurs sont à ${formatPercent(accuracy)} sur 30 jours.`}
        </Notice>
      )}
    </>
  )
}

function GameSections({ values }: { values: Values }): ReactNode {
  const whole = (
    name: keyof Values & `${string}${'s' | 'Age' | 'Percent' | 'Player'}`,
    label: string,
    hint?: string,
  ): ReactNode => (
    <Input
      label={label}
      name={name}
      type="number"
      min={0}
      defaultValue={String(values[name] ?? '')}
      hint={hint}
      optional={name === 'dailyWinsPerPlayer'}
    />
  )
  return (
    <>
      <Section
        title="Parties"
        changes={(read) => ({
          quizFee: francs(read('quizFee')),
          quizReward: francs(read('quizReward')),
          freeQuizzes: Number(read('freeQuizzes')),
          excludedCategories: read('excludedCategories')
            .split(',')
            .map((name) => name.trim())
            .filter(Boolean),
        })}
      >
        <StakeFields
          fee={['quizFee', 'Prix d’une partie', values.quizFee]}
          prize={['quizReward', 'Gain d’un sans-faute', values.quizReward]}
        />
        {whole('freeQuizzes', 'Essais gratuits à l’inscription')}
        <Input
          label="Matières réservées à l’entraînement"
          name="excludedCategories"
          optional
          hint="Séparées par des virgules."
          defaultValue={values.excludedCategories.join(', ')}
        />
      </Section>
      <Section
        title="Protections"
        changes={(read) => ({
          prizesPaused: read('prizesPaused') !== '',
          dailyPrizeBudget: orNull(read('dailyPrizeBudget'), francs),
          maxPrizesAtStake: orNull(read('maxPrizesAtStake'), francs),
          trialBudgetPercent: Number(read('trialBudgetPercent')),
          dailyWinsPerPlayer: orNull(read('dailyWinsPerPlayer'), Number),
          minimumAge: Number(read('minimumAge')),
        })}
      >
        <Checkbox
          name="prizesPaused"
          label="Mettre les parties à gains en pause"
          defaultChecked={values.prizesPaused}
        />
        <AmountInput
          label="Budget quotidien des gains"
          name="dailyPrizeBudget"
          optional
          hint="Vide : aucun plafond."
          defaultValue={values.dailyPrizeBudget}
        />
        <AmountInput
          label="Gains en jeu à la fois"
          name="maxPrizesAtStake"
          optional
          hint="Au-delà, une nouvelle partie attend son tour. Un jour coûte au plus le budget plus cette somme. Vide : aucun plafond."
          defaultValue={values.maxPrizesAtStake}
        />
        {whole('trialBudgetPercent', 'Part du budget pour les essais gratuits (%)')}
        {whole('dailyWinsPerPlayer', 'Victoires par joueur et par jour', 'Vide : aucun plafond.')}
        {whole('minimumAge', 'Âge minimum pour miser')}
      </Section>
      <Section
        title="Concours du samedi"
        changes={(read) => ({
          contestFee: francs(read('contestFee')),
          contestPrize: francs(read('contestPrize')),
          contestSeats: Number(read('contestSeats')),
          contestWindowMinutes: Number(read('contestWindowMinutes')),
        })}
      >
        <StakeFields
          fee={['contestFee', 'Inscription au concours', values.contestFee]}
          prize={['contestPrize', 'Gain du concours', values.contestPrize]}
        />
        {whole('contestSeats', 'Places')}
        {whole('contestWindowMinutes', 'Minutes pour commencer')}
      </Section>
    </>
  )
}

const CONTACTS = [
  ['contactEmail', 'E-mail de contact', 'contact@exemple.cd'],
  ['telegramContact', 'Contact Telegram', '@nom'],
  ['whatsappUrl', 'Chaîne WhatsApp', 'https://'],
  ['youtubeUrl', 'YouTube', 'https://'],
  ['tiktokUrl', 'TikTok', 'https://'],
] as const

function ContactSections({ values }: { values: Values }): ReactNode {
  return (
    <>
      <Section
        title="Numéros de réception"
        changes={(read) =>
          Object.fromEntries(
            OPERATORS.flatMap((name) => [
              [`${name}Number`, orNull(read(`${name}Number`), (text) => parsePhone(text) ?? text)],
              [`${name}Menu`, read(`${name}Menu`)],
            ]),
          ) as Changes
        }
      >
        <small>Un opérateur sans numéro est affiché comme indisponible.</small>
        {OPERATORS.flatMap((name) => [
          <Input
            key={name}
            label={`Numéro ${OPERATOR_NAMES[name]}`}
            name={`${name}Number`}
            type="tel"
            optional
            defaultValue={formatPhone(values[`${name}Number`] ?? '')}
          />,
          <Input
            key={`${name}Menu`}
            label={`Menu ${OPERATOR_NAMES[name]}`}
            name={`${name}Menu`}
            optional
            defaultValue={values[`${name}Menu`]}
          />,
        ])}
      </Section>
      <Section
        title="Contacts"
        changes={(read) =>
          Object.fromEntries(CONTACTS.map(([name]) => [name, orNull(read(name), String)]))
        }
      >
        {CONTACTS.map(([name, label, placeholder]) => (
          <Input
            key={name}
            label={label}
            name={name}
            placeholder={placeholder}
            optional
            defaultValue={values[name] ?? ''}
          />
        ))}
      </Section>
    </>
  )
}

export function Settings(): ReactNode {
  return (
    <Page
      title="Réglages"
      intro="Ils s’appliquent tout de suite, mais jamais à une partie commencée ni à une inscription déjà payée."
    >
      <QueryState query={trpc.admin.settings.get.useQuery()}>
        {(values) => (
          <Grid>
            <GameSections values={values} />
            <ContactSections values={values} />
          </Grid>
        )}
      </QueryState>
    </Page>
  )
}
