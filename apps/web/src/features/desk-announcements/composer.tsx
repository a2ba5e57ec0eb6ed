import { STAKE_SCREENS } from '@champion/shared/deep-link'
import { type ReactNode, useState } from 'react'
import { drafts } from '../../api/drafts.ts'
import { useSite } from '../../api/site.ts'
import { Checkbox, Input, Select, TextArea } from '../../ui/fields.tsx'
import { type FieldReader, Form } from '../../ui/form.tsx'
import { Card } from '../../ui/layout.tsx'
import { type Draft, Preview } from './preview.tsx'
import { type Way, WAY_NAMES, WAYS } from './ways.ts'

const DRAFT = 'announcement'

const LINKS: [string, string][] = [
  ['', 'Aucun'],
  ['/defi', 'Défi du jour'],
  ['/entrainement', 'Entraînement'],
  ['/ligue', 'Ligue'],
  ['/formations', 'Formations'],
  ['/livres', 'Livres'],
  ['/profil', 'Profil'],
  ['/quiz', 'Quiz (invite à miser)'],
  ['/concours', 'Concours (invite à miser)'],
]

function draftOf(read: FieldReader): Draft {
  const isChosen = (way: Way): boolean => read(way) !== ''
  const isPersonal = isChosen('push') || isChosen('bot')
  return {
    title: read('title'),
    text: read('text'),
    linkPath: read('linkPath') || undefined,
    promotesStake: read('promotesStake') !== '' || STAKE_SCREENS.includes(read('linkPath')),
    ways: WAYS.filter((way) => isChosen(way) || (way === 'inbox' && isPersonal)),
    bannerDays: Number(read('bannerDays')) || undefined,
    // Typed in Kinshasa time, wherever the admin is.
    sendAt: read('sendAt') ? new Date(`${read('sendAt')}+01:00`).toISOString() : undefined,
  }
}

export function Composer(): ReactNode {
  const { hasBot, channelUrl } = useSite()
  const [draft, setDraft] = useState<Draft | null>(null)
  const [sent, setSent] = useState(0)
  const [hasBanner, setHasBanner] = useState(false)
  const offered = WAYS.filter((way) =>
    way === 'bot' ? hasBot : way !== 'channel' || (hasBot && channelUrl),
  )
  function clear(): void {
    drafts.drop(DRAFT)
    setDraft(null)
    setHasBanner(false)
    setSent(sent + 1)
  }
  return (
    <Card title="Nouvelle annonce">
      <Form
        key={sent}
        draft={DRAFT}
        submitLabel="Voir l’aperçu"
        onSubmit={(read) => setDraft(draftOf(read))}
      >
        <Input label="Titre" name="title" maxLength={80} />
        <TextArea label="Texte" name="text" maxLength={1000} />
        <Select label="Bouton vers une page" name="linkPath" options={LINKS} />
        <Checkbox
          name="promotesStake"
          label="Elle invite à miser de l’argent (réservée aux majeurs)"
        />
        <strong>Où l’envoyer</strong>
        {offered.map((way) => (
          <Checkbox
            key={way}
            name={way}
            label={WAY_NAMES[way]}
            defaultChecked={way === 'inbox'}
            onChange={({ target }) => way === 'banner' && setHasBanner(target.checked)}
          />
        ))}
        <div hidden={!hasBanner}>
          <Input
            label="Jours sur le bandeau"
            name="bannerDays"
            type="number"
            optional
            min={1}
            max={30}
            defaultValue={3}
            hint="Sur le bandeau, le texte tient en 160 caractères."
          />
        </div>
        <Input
          label="Programmer (heure de Kinshasa)"
          name="sendAt"
          type="datetime-local"
          max="2100-01-01T00:00"
          optional
          hint="Vide : tout de suite."
        />
      </Form>
      {draft && <Preview draft={draft} onClose={() => setDraft(null)} onSent={clear} />}
    </Card>
  )
}
