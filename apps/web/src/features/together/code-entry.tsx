import { pathOfCode } from '@champion/shared/codes'
import { type ReactNode, useState } from 'react'
import { Input } from '../../ui/fields.tsx'
import { Form } from '../../ui/form.tsx'
import { Card } from '../../ui/layout.tsx'
import { navigate } from '../../ui/navigation.tsx'

const NOT_A_CODE = {
  field: 'code',
  message: 'Un code compte 6 à 8 caractères et commence par D, S, C ou Q. Vérifiez-le.',
}

export function CodeEntry(): ReactNode {
  const [isRefused, setRefused] = useState(false)
  function open(typed: string): void {
    const path = pathOfCode(typed.replace(/^.*\//s, ''))
    if (path) navigate(path)
    else setRefused(true)
  }
  return (
    <Card title="Vous avez un code ?">
      <Form
        submitLabel="Entrer"
        look="gold"
        draft={false}
        error={isRefused ? NOT_A_CODE : null}
        onSubmit={(read) => open(read('code'))}
      >
        <Input
          label="Code du duel, de la salle ou de la classe"
          name="code"
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          onChange={() => setRefused(false)}
        />
      </Form>
    </Card>
  )
}
