import { toast } from './toast.tsx'

/** The clipboard API is missing on plain HTTP and refused in some Telegram clients. */
function copyBySelection(text: string): boolean {
  const area = Object.assign(document.createElement('textarea'), {
    value: text,
    className: 'visually-hidden',
  })
  ;(document.querySelector('dialog[open]') ?? document.body).append(area)
  area.select()
  const isCopied = document.execCommand('copy')
  area.remove()
  return isCopied
}

export async function copyText(text: string, confirmation: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text)
  } catch {
    if (!copyBySelection(text)) return toast({ title: 'Copie impossible', text, tone: 'bad' })
  }
  toast({ title: confirmation })
}
