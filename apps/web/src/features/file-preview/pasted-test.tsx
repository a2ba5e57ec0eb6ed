import type { ReactNode } from 'react'
import { TextArea } from '../../ui/fields.tsx'
import { Form } from '../../ui/form.tsx'

const EXAMPLE = `1. Quel lac borde Goma ?
a) Le lac Albert
b) Le lac Kivu *
c) Le lac Moero`

interface PastedTestProps {
  isBusy: boolean
  onFile: (file: File) => void
  onEdit: () => void
}

/** Sends what is typed as a text file, so that one reader serves both. */
export function PastedTest({ isBusy, onFile, onEdit }: PastedTestProps): ReactNode {
  return (
    <Form
      submitLabel="Voir l’aperçu"
      look="soft"
      isBusy={isBusy}
      // The byte-order mark leaves no doubt about the encoding.
      onSubmit={(read) => onFile(new File(['\ufeff', read('test')], 'questions.txt'))}
    >
      <TextArea
        label="Vos questions"
        name="test"
        rows={10}
        placeholder={EXAMPLE}
        hint={
          'Marquez la bonne réponse d’un «\u00a0*\u00a0» ou d’une coche, ou ajoutez une ligne «\u00a0Réponse\u00a0:\u00a0b\u00a0» sous chaque question, ou un «\u00a0Corrigé\u00a0» à la fin.'
        }
        readOnly={isBusy}
        onChange={onEdit}
      />
    </Form>
  )
}
