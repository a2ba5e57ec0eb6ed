export interface MainButton {
  label: string
  isBusy: boolean
  onPress: () => void
}

type Undo = () => void

/** What differs between a browser and Telegram. Each member works on every Telegram client. */
export interface Host {
  isTelegram: boolean
  /** Null where the page must draw the button itself. */
  showMainButton: ((button: MainButton) => Undo) | null
  showBackButton(onPress: () => void): Undo | undefined
  /** Guards against closing the app by accident. */
  protectPlay(): Undo | undefined
  vibrate(outcome: 'success' | 'error' | 'tap'): void
  openOutside(url: string): void
  /** `isLate`: the tap that asked for it is some seconds old. */
  download(path: string, fileName: string, isLate?: boolean): void
  /** Resolves to whether it was paid; null when that cannot be known here. */
  openInvoice(url: string): Promise<boolean | null>
  /** Asks to let the bot send receipts, for a player who never wrote to it. */
  askToMessage(): void
  close(): void
}
