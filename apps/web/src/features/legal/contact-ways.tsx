import type { ReactNode } from 'react'
import { useSite } from '../../api/site.ts'
import { Link } from '../../ui/navigation.tsx'

/** Completes « Écrivez-nous … » with the contacts that the operator has set. */
export function ContactWays(): ReactNode {
  const { telegramContact, contactEmail } = useSite()
  return (
    <>
      depuis la <Link to="/contact">page Contact</Link>
      {telegramContact && (
        <>
          {contactEmail ? ',' : ' ou'} sur Telegram à{' '}
          <a href={`https://t.me/${telegramContact}`}>@{telegramContact}</a>
        </>
      )}
      {contactEmail && (
        <>
          {' '}
          ou par e-mail à <a href={`mailto:${contactEmail}`}>{contactEmail}</a>
        </>
      )}
    </>
  )
}
