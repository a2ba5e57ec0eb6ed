import { hasMarks } from '@champion/shared/markup'
import { MAX_PICTURE_DESCRIPTION } from '@champion/shared/pictures'
import type { WrittenQuestion } from '@champion/shared/question'
import { type ReactNode, useRef } from 'react'
import { Button } from '../../ui/button.tsx'
import { TextArea } from '../../ui/fields.tsx'
import { Card, Disclosure, Stack } from '../../ui/layout.tsx'
import { typeInto } from '../../ui/use-draft.ts'
import { KeyedQuestion } from './keyed-question.tsx'
import { FormulaFault } from './markup.tsx'
import { PictureField, type Uploader } from './picture-drop.tsx'

export type RichDraft = Pick<WrittenQuestion, 'passage' | 'picture'>

interface RichFieldsProps extends Uploader {
  written: WrittenQuestion
  /** Those of the questions around it, which it may share. */
  passages?: string[]
  onChange: (changes: RichDraft) => void
}

/** What goes under a question's plain fields: its passage and picture, and how it will look. */
export function RichFields({
  written,
  passages = [],
  onChange,
  ...uploader
}: RichFieldsProps): ReactNode {
  const { question, options, explanation, passage, picture } = written
  const source = [question, ...options, explanation, passage].join('\n')
  // A draft puts back the picture and its description before the next render.
  const chosenSrc = useRef('')
  const passageField = useRef<HTMLTextAreaElement>(null)
  return (
    <>
      <Disclosure
        summary={
          passage || picture ? 'Texte à lire et image' : 'Ajouter un texte à lire ou une image'
        }
      >
        <Stack>
          <TextArea
            ref={passageField}
            label="Texte à lire"
            name="passage"
            optional
            data-markup
            value={passage ?? ''}
            onChange={({ target }) => onChange({ passage: target.value })}
          />
          {!passage &&
            passages.map((shared) => (
              <Button
                key={shared}
                look="plain"
                small
                onClick={() => passageField.current && typeInto(passageField.current, shared)}
              >
                Reprendre « {shared.slice(0, 30)}… »
              </Button>
            ))}
          <PictureField
            name="picture"
            label="Choisir une image"
            src={picture?.src ?? ''}
            {...uploader}
            onChange={(src) => {
              chosenSrc.current = src
              onChange({ picture: src ? { src, description: picture?.description ?? '' } : null })
            }}
          />
          <div hidden={!picture}>
            <TextArea
              label="Description de l’image"
              name="pictureDescription"
              rows={2}
              optional
              maxLength={MAX_PICTURE_DESCRIPTION}
              hint="Lue à ceux qui ne la voient pas : donnez ses données, pas la réponse."
              value={picture?.description ?? ''}
              onChange={({ target }) =>
                onChange({
                  picture: { src: picture?.src ?? chosenSrc.current, description: target.value },
                })
              }
            />
          </div>
        </Stack>
      </Disclosure>
      {(hasMarks(source) || passage || picture) && (
        <Card title="Aperçu">
          <KeyedQuestion {...written} options={options.filter((option) => option.trim())} />
        </Card>
      )}
      <FormulaFault source={source} />
    </>
  )
}

export const passagesOf = (questions: RichDraft[]): string[] => [
  ...new Set(questions.flatMap(({ passage }) => passage || [])),
]
