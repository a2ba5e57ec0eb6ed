import { tiePunctuation } from '@champion/shared/text'
import type { ReactNode } from 'react'
import type { SetPreview } from '../../api/trpc.ts'
import { Button } from '../../ui/button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Card, Grid } from '../../ui/layout.tsx'
import { KeyedQuestion } from '../question-editor/keyed-question.tsx'

type KeyQuestion = NonNullable<SetPreview['keyQuestion']>
type KeyStyle = NonNullable<KeyQuestion['chosen']>

const STYLE_NAMES: Record<KeyStyle, string> = {
  text: 'Par le texte',
  letter: 'Par la lettre',
  'from-1': 'Par le numéro, à partir de 1',
  'from-0': 'Par le numéro, à partir de 0',
}

interface KeyChoiceProps {
  keyQuestion: KeyQuestion
  onChoose: (keys: KeyStyle) => void
}

/** One of the file's questions under each reading of its key, none of them suggested. */
export function KeyChoice({ keyQuestion, onChoose }: KeyChoiceProps): ReactNode {
  const { cause, example, readings, chosen } = keyQuestion
  return (
    <>
      <h2>Comment lire les bonnes réponses&nbsp;?</h2>
      <Notice tone={chosen ? 'info' : 'warn'}>
        {tiePunctuation(
          `${cause} Dans cet exemple (${example.where}), le fichier indique « ${example.key} » : choisissez la lecture qui donne la bonne réponse.`,
        )}
      </Notice>
      <Grid>
        {readings.map(({ keys, answer }) => (
          <Card key={keys} title={STYLE_NAMES[keys]}>
            <KeyedQuestion
              question={example.question}
              options={example.options.filter(Boolean)}
              answer={answer}
            />
            <p>
              {answer === null
                ? 'Aucune proposition ne correspond : cette question serait écartée.'
                : tiePunctuation(`Bonne réponse : ${answer}`)}
            </p>
            {keys === chosen ? (
              <Notice tone="good">Lecture choisie</Notice>
            ) : (
              <Button look="soft" onClick={() => onChoose(keys)}>
                Choisir cette lecture
              </Button>
            )}
          </Card>
        ))}
      </Grid>
    </>
  )
}
