import { toStartParameter } from '@champion/shared/deep-link'
import { Share2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { useMe } from '../api/site.ts'
import { Button } from '../ui/button.tsx'
import { useHost } from './use-host.ts'

/** The link leads back to `path`: in the Mini App from Telegram, on the website otherwise. */
export function ShareButton({ text, path }: { text: string; path: string }): ReactNode {
  const host = useHost()
  const botUsername = useMe()?.botUsername
  const link = (): string =>
    host.isTelegram && botUsername
      ? `https://t.me/${botUsername}?startapp=${toStartParameter(path)}`
      : location.origin + path
  return (
    <Button look="soft" onClick={() => host.share(text, link())}>
      <Share2 />
      Partager
    </Button>
  )
}
