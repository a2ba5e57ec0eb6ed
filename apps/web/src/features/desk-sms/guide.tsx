import { formatDateTime } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { copyText } from '../../ui/copy.ts'
import { Notice } from '../../ui/feedback.tsx'
import { Card, Disclosure, Grid } from '../../ui/layout.tsx'
import type { PhoneStatus } from './forwarded-sms.tsx'
import { Button } from '../../ui/button.tsx'

const HEADERS = '{"Authorization": "Bearer SECRET"}'

export function Guide({ url, testedAt }: PhoneStatus): ReactNode {
  return (
    <Grid>
      <Card title="1. Installez l’application">
        <p>
          Sur le téléphone Android qui porte vos cartes SIM, installez « Incoming SMS to URL
          Forwarder » (de bogkonstantin), depuis F-Droid. Autorisez-la à lire les SMS.
        </p>
        <p>
          Dans les réglages d’Android, mettez sa batterie sur « Non restreinte », et laissez le
          téléphone en charge.
        </p>
      </Card>
      <Card title="2. Reliez-la au site">
        <p>Ajoutez une règle, avec l’expéditeur * (tous), et cette adresse :</p>
        <Button look="soft" small onClick={() => void copyText(url, 'Adresse copiée')}>
          Copier l’adresse
        </Button>
        <small>{url}</small>
        <p>
          Laissez le modèle JSON tel quel. Dans « Headers », collez cette ligne, et remplacez SECRET
          par celui que vous a donné la personne qui a installé le site :
        </p>
        <Button look="soft" small onClick={() => void copyText(HEADERS, 'Ligne copiée')}>
          Copier la ligne
        </Button>
        <small>{HEADERS}</small>
        <Disclosure summary="Avec « SMS Gateway for Android »">
          <p>
            Mettez le secret dans sa clé de signature (« Signing Key »). Ses « webhooks » se créent
            par son interface de programmation : il en faut un pour sms:received et un pour
            system:ping, vers la même adresse.
          </p>
        </Disclosure>
      </Card>
      <Card title="3. Nommez les opérateurs">
        <p>
          Faites-vous envoyer une petite somme chez chaque opérateur. Dans l’onglet « Réglages »,
          choisissez le nom de chaque expéditeur, puis fixez le plafond par dépôt.
        </p>
        <p>Les SMS des autres expéditeurs ne sont jamais gardés.</p>
      </Card>
      <Card title="4. Saisissez vos soldes">
        <p>
          Dans l’onglet « Messages », saisissez le solde de chaque compte. Un fraudeur peut imiter
          un expéditeur, mais il ne connaît pas ce solde. Ne laissez donc jamais un compte à zéro,
          ni à une somme ronde.
        </p>
      </Card>
      <Card title="5. Envoyez un message de test">
        <p>
          Depuis un autre téléphone, envoyez à celui-ci le SMS <strong>TEST CHAMPION</strong>.
        </p>
        <Notice tone={testedAt ? 'good' : 'info'}>
          {testedAt ? `Test reçu le ${formatDateTime(testedAt)}.` : 'Sa réception s’affichera ici.'}
        </Notice>
      </Card>
    </Grid>
  )
}
