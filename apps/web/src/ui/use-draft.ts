import { type RefObject, use, useEffect, useRef, useState } from 'react'
import { DraftScope, DraftsContext, type Typed } from './drafts-context.ts'

type Control = HTMLInputElement

function controlsOf(form: HTMLFormElement): Control[] {
  return (Array.from(form.elements) as Control[]).filter(
    ({ name, type }) => name && !['file', 'hidden', 'radio'].includes(type),
  )
}

const valueOf = (control: Control): string | boolean =>
  control.type === 'checkbox' ? control.checked : control.value

/** As if it were typed, so that a field whose value React holds follows too. */
export function typeInto(control: HTMLInputElement | HTMLTextAreaElement, value: string): void {
  Reflect.set(Object.getPrototypeOf(control) as object, 'value', value, control)
  control.dispatchEvent(new Event('change', { bubbles: true }))
}

function fill(form: HTMLFormElement, typed: Typed): void {
  for (const control of controlsOf(form)) {
    const value = typed[control.name]
    if (value === undefined || value === valueOf(control)) continue
    if (typeof value === 'boolean') control.click()
    else typeInto(control, value)
  }
}

interface Draft {
  form: RefObject<HTMLFormElement | null>
  restored: 'unsent' | 'unconfirmed' | null
  save: () => void
  markSent: () => void
  discard: () => void
}

/** Keeps what is typed in a form until it is sent, and puts it back when the form shows again. */
export function useDraft(ownName: string | false | undefined): Draft {
  const drafts = use(DraftsContext)
  const scope = use(DraftScope)
  const form = useRef<HTMLFormElement>(null)
  const opened = useRef<{ name: string; initial: Typed }>(null)
  const [restored, setRestored] = useState<Draft['restored']>(null)

  useEffect(() => {
    const element = form.current
    if (!element || ownName === false || opened.current) return
    const controls = controlsOf(element)
    const fields = controls.map((control) => control.name).join()
    const name = ownName ?? `${location.pathname}${location.search} ${scope} ${fields}`
    const initial = Object.fromEntries(controls.map((each) => [each.name, valueOf(each)]))
    const typed = drafts?.read(name) ?? {}
    fill(element, typed)
    if (Object.keys(typed).some((field) => typed[field] !== initial[field]))
      setRestored(drafts?.wasSent(name) ? 'unconfirmed' : 'unsent')
    opened.current = { name, initial }
  }, [drafts, ownName, scope])

  return {
    form,
    restored,
    save() {
      if (!form.current || !opened.current) return
      const { name, initial } = opened.current
      const controls = controlsOf(form.current)
      const asks = (kind: string): boolean => controls.some((each) => each.autocomplete === kind)
      // The next person must not find a sign-in half made.
      if (asks('current-password')) return
      const changed = (isSecret: boolean): Typed =>
        Object.fromEntries(
          controls
            .filter((each) => 'secret' in each.dataset === isSecret)
            .filter((each) => valueOf(each) !== initial[each.name])
            .map((each) => [each.name, valueOf(each)]),
        )
      // Secrets being chosen are kept. One that proves who is there is asked for again.
      drafts?.write(name, changed(false), asks('new-password') && !scope ? changed(true) : {})
    },
    markSent() {
      setRestored(null)
      if (opened.current) drafts?.markSent(opened.current.name)
    },
    discard() {
      if (!form.current || !opened.current) return
      fill(form.current, opened.current.initial)
      drafts?.drop(opened.current.name)
      setRestored(null)
    },
  }
}
