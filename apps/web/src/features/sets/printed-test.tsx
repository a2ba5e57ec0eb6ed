import { tiePunctuation } from '@champion/shared/text'
import type { ReactNode } from 'react'
import { createPortal } from 'react-dom'
import type { Written } from './set-draft.ts'
import styles from './sets.module.css'

/** Unseen on the screen, and all that is printed. */
export function PrintedTest({
  title,
  questions,
}: {
  title: string
  questions: Written[]
}): ReactNode {
  return createPortal(
    <div className={styles.sheet}>
      <section>
        <h2>{title}</h2>
        <p>Nom : ………………………………………… Classe : ……………… Note : ……… / {questions.length}</p>
        <ol>
          {questions.map(({ question, options }, index) => (
            <li key={index}>
              <strong>{tiePunctuation(question)}</strong>
              <ol>
                {options.map((option, place) => (
                  <li key={place}>{option}</li>
                ))}
              </ol>
            </li>
          ))}
        </ol>
      </section>
      <section>
        <h2>Corrigé : {title}</h2>
        <ol>
          {questions.map(({ options, answer, explanation }, index) => (
            <li key={index}>
              <strong>
                {'ABCDEF'[options.indexOf(answer)]}. {answer}
              </strong>
              {explanation && <p>{tiePunctuation(explanation)}</p>}
            </li>
          ))}
        </ol>
      </section>
    </div>,
    document.body,
  )
}
