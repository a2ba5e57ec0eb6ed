import { AtSign, Mail, MessageCircle, Send } from 'lucide-react'
import type { ReactNode } from 'react'
import { formState } from '../api/errors.ts'
import { useSite } from '../api/site.ts'
import { trpc } from '../api/trpc.ts'
import { EmailInput } from '../ui/account-fields.tsx'
import { Emblem } from '../ui/feedback.tsx'
import { Input, TextArea } from '../ui/fields.tsx'
import { type FieldReader, Form } from '../ui/form.tsx'
import { Card, Page } from '../ui/layout.tsx'
import { OutsideLink } from '../ui/outside-link.tsx'
import { toast } from '../ui/toast.tsx'
import styles from '../features/contact/contact-channels.module.css'

export default function ContactPage(): ReactNode {
  const { mode, channelUrl, whatsappUrl, contactEmail, telegramContact } = useSite()
  const send = trpc.contact.send.useMutation()
  const channels = [
    ['Chaîne Telegram', channelUrl, Send],
    ['Chaîne WhatsApp', whatsappUrl, MessageCircle],
    ['Par e-mail', contactEmail && `mailto:${contactEmail}`, Mail],
    ['Sur Telegram', telegramContact && `https://t.me/${telegramContact}`, AtSign],
  ] as const

  function submit(read: FieldReader, form: HTMLFormElement): void {
    const onSuccess = (): void => {
      toast({ title: mode === 'demo' ? 'Message envoyé (simulation) !' : 'Message envoyé !' })
      form.reset()
    }
    send.mutate(
      { name: read('name'), email: read('email'), message: read('message') },
      { onSuccess },
    )
  }

  return (
    <Page
      title="Contact"
      intro="Une question, une idée, un souci de paiement ? Écrivez-nous."
      width="medium"
    >
      <div className={styles.channels}>
        {channels.map(([label, href, icon]) => (
          <OutsideLink key={label} href={href} className={styles.channel}>
            <Emblem icon={icon} />
            {label}
          </OutsideLink>
        ))}
      </div>
      <Card title="Nous écrire">
        <Form
          {...formState(send)}
          submitLabel="Envoyer le message"
          busyLabel="Envoi en cours..."
          onSubmit={submit}
        >
          <Input label="Nom" name="name" autoComplete="name" maxLength={120} />
          <EmailInput />
          <TextArea label="Message" name="message" maxLength={3000} />
        </Form>
      </Card>
    </Page>
  )
}
