import type { WrittenQuestion } from '@champion/shared/question'
import type { ReactNode } from 'react'
import { createPortal } from 'react-dom'
import { WrittenStem } from '../question-editor/keyed-question.tsx'
import { Markup } from '../question-editor/markup.tsx'
import styles from './sets.module.css'

/** Unseen on the screen, and all that is printed. */
export function PrintedTest({
  title,
  questions,
}: {
  title: string
  questions: WrittenQuestion[]
}): ReactNode {
  return createPortal(
    <div className={styles.sheet}>
      <section>
        <h2>{title}</h2>
        <p>Nom : ………………………………………… Classe : ……………… Note : ……… / {questions.length}</p>
        <ol>
          {questions.map(({ question, options, passage, picture }, index) => (
            <li key={index}>
              <WrittenStem
                {...{ question, picture }}
                passage={passage === questions[index - 1]?.passage ? null : passage}
              />
              <ol>
                {options.map((option, place) => (
                  <li key={place}>
                    <Markup source={option} />
                  </li>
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
                {'ABCDEF'[options.indexOf(answer)]}. <Markup source={answer} />
              </strong>
              {explanation && (
                <p>
                  <Markup source={explanation} />
                </p>
              )}
            </li>
          ))}
        </ol>
      </section>
    </div>,
    document.body,
  )
}
