import type { ReactNode } from 'react'
import { Input } from '../../ui/fields.tsx'
import { Section } from '../desk/settings-section.tsx'
import { orNull, type Values } from '../desk/setting-values.ts'

const CONTACTS = [
  ['contactEmail', 'E-mail de contact', 'contact@exemple.cd'],
  ['telegramContact', 'Contact Telegram', '@nom'],
  ['whatsappUrl', 'Chaîne WhatsApp', 'https://'],
  ['youtubeUrl', 'YouTube', 'https://'],
  ['tiktokUrl', 'TikTok', 'https://'],
] as const

export function ContactsSection({ values }: { values: Values }): ReactNode {
  return (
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
  )
}
