import { toStartParameter } from '@champion/shared/deep-link'
import type { ReactNode } from 'react'
import { useMe } from '../api/site.ts'
import { Button } from '../ui/button.tsx'
import { useHost } from './use-host.ts'

/** Sends a screen's link to any chat. From Telegram, it opens in the Mini App. */
export function ChatButtons({ text, path }: { text: string; path: string }): ReactNode {
  const host = useHost()
  const bot = useMe()?.botUsername
  const url = location.origin + path
  const start = toStartParameter(path)
  const urlInTelegram =
    host.isTelegram && bot && start !== 'accueil' ? `https://t.me/${bot}?startapp=${start}` : url
  return (
    <>
      <Button
        look="soft"
        onClick={() =>
          host.openOutside(`https://wa.me/?text=${encodeURIComponent(`${text} ${url}`)}`)
        }
      >
        WhatsApp
      </Button>
      <Button
        look="soft"
        onClick={() =>
          host.openOutside(
            `https://t.me/share/url?url=${encodeURIComponent(urlInTelegram)}&text=${encodeURIComponent(text)}`,
          )
        }
      >
        Telegram
      </Button>
    </>
  )
}
