import { type ReactNode, useState } from 'react'
import {
  hasHomeworkToSend,
  hasPaperOnPhone,
  listPeople,
  type Person,
  personSlot,
} from '../../api/people.ts'
import { beginSession, stepAside, TO_REVOKE, tokenStore } from '../../api/session.ts'
import { type Me, useMe } from '../../api/site.ts'
import { emptySpace, phoneSlot } from '../../api/storage.ts'
import { useHost } from '../../host/use-host.ts'
import { Avatar } from '../../ui/avatar.tsx'
import { Button } from '../../ui/button.tsx'
import { DialogButton } from '../../ui/dialog-button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Mascot } from '../../ui/mascot.tsx'
import { navigate, Navigate, useLocation } from '../../ui/navigation.tsx'
import { useStore } from '../../ui/store.ts'
import styles from './people.module.css'

function asPerson({ id, publicName: name, avatar, email }: Me): Person {
  return { id, name, avatar, login: email ?? undefined }
}

export function WhoPlays(): ReactNode {
  const me = useMe()
  const from = (useLocation().state as { from?: string } | null)?.from ?? '/'
  const token = useStore(tokenStore)
  const [listed, setListed] = useState(listPeople)
  const isUnlisted = me?.kind === 'full' && !listed.some(({ id }) => id === me.id)
  const people = isUnlisted ? [asPerson(me), ...listed] : listed
  const isPlaying = (person: Person): boolean =>
    person.id === me?.id || (person.token ?? '') === token

  function handOver(): void {
    stepAside()
    if (me?.kind === 'full') personSlot(me.id).write(asPerson(me))
  }

  function pick(person: Person): void {
    if (isPlaying(person)) return navigate(from)
    handOver()
    if (person.token)
      beginSession({ token: person.token, owner: person.id, isFree: true }, { remember: true })
    navigate(person.token ? from : '/login', { state: { login: person.login, from } })
  }

  function forget({ id, token: held }: Person): void {
    if (held) phoneSlot(TO_REVOKE + held).write(true)
    emptySpace(id, { keepsUnsent: true })
    personSlot(id).clear()
    setListed(listPeople())
  }

  // There, Telegram decides whose account it is.
  if (useHost().isTelegram) return <Navigate to="/profil" />
  return (
    <>
      <ul className={styles.people}>
        {people.map((person) => (
          <li key={person.id}>
            <button type="button" className={styles.person} onClick={() => pick(person)}>
              <Avatar index={person.avatar} size={72} />
              <strong>{person.name}</strong>
              {person.knownAs && <span>{person.knownAs}</span>}
              {hasHomeworkToSend(person) && <small>Devoir à envoyer</small>}
              <small>
                {isPlaying(person)
                  ? 'Joue en ce moment'
                  : person.token
                    ? 'Toucher pour jouer'
                    : 'Mot de passe demandé'}
              </small>
            </button>
            {!isPlaying(person) && (
              <DialogButton
                title={`Retirer ${person.name}`}
                look="plain"
                small
                label={
                  <>
                    Retirer<span className="visually-hidden"> {person.name}</span>
                  </>
                }
              >
                {() => (
                  <>
                    <p>
                      {person.login
                        ? 'Son compte reste intact, et se rouvre avec son mot de passe.'
                        : 'Ce profil n’a pas d’identifiant : sa progression sera perdue pour toujours.'}
                    </p>
                    {hasHomeworkToSend(person) && (
                      <Notice tone="warn">
                        Un de ses devoirs n’est pas encore parti. Attendez d’avoir du réseau.
                      </Notice>
                    )}
                    {hasPaperOnPhone(person) && (
                      <Notice tone="warn">
                        Une de ses épreuves est en cours, ou pas encore envoyée : elle sera perdue.
                      </Notice>
                    )}
                    <Button look="danger" onClick={() => forget(person)}>
                      Retirer de ce téléphone
                    </Button>
                  </>
                )}
              </DialogButton>
            )}
          </li>
        ))}
        <li>
          <button
            type="button"
            className={styles.person}
            onClick={() => {
              handOver()
              navigate(from)
            }}
          >
            <Mascot size={72} />
            <strong>Nouveau joueur</strong>
            <small>Sans inscription</small>
          </button>
        </li>
      </ul>
      <Button
        look="soft"
        onClick={() => {
          if (me?.kind === 'full') handOver()
          navigate('/login')
        }}
      >
        J’ai déjà un compte
      </Button>
    </>
  )
}
