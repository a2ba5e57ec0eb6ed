import type { ReactNode } from 'react'
import { ContactChannels } from '../features/contact/contact-channels.tsx'
import { ContactForm } from '../features/contact/contact-form.tsx'
import { OwnThreads } from '../features/contact/own-threads.tsx'
import { Card, Page } from '../ui/layout.tsx'

export default function ContactPage(): ReactNode {
  return (
    <Page
      title="Contact"
      intro="Une question, une idée, un souci de paiement ? Écrivez-nous."
      width="medium"
    >
      <ContactChannels />
      <Card title="Nous écrire">
        <ContactForm />
      </Card>
      <OwnThreads />
    </Page>
  )
}
