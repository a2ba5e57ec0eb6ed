import { countOf } from '@champion/shared/text'
import { formatMinutes, MINUTE } from '@champion/shared/time'
import { type ReactNode, useState } from 'react'
import { ButtonLink } from '../../ui/button.tsx'
import { List } from '../../ui/data.tsx'
import { Actions, Card, Disclosure } from '../../ui/layout.tsx'
import { Link } from '../../ui/navigation.tsx'
import { ResultCard } from '../../ui/result-card.tsx'
import { Tabs } from '../../ui/tabs.tsx'
import { CorrectedQuestion } from '../answer-sheet/corrected-question.tsx'
import { chapterPath, FlagButton, PaperOrigin, ScoreRow } from './paper-parts.tsx'
import type { Sheet } from './papers-on-phone.ts'
import styles from './papers.module.css'

export function PaperCorrection({
  sheet,
  result,
}: {
  sheet: Sheet
  result: NonNullable<Sheet['result']>
}): ReactNode {
  const { attemptId, paper, questions, isGuided } = sheet
  const { score, total, choices, spentMs, subjects, weakest } = result
  const [view, setView] = useState<'missed' | 'all'>(score === total ? 'all' : 'missed')
  const views = [
    ['missed', `Mes erreurs (${total - score})`],
    ['all', 'Tout le corrigé'],
  ] as const
  return (
    <>
      <ResultCard heading={<h1>{paper.title}</h1>} right={score} total={total}>
        <p>
          {isGuided
            ? 'Faite pas à pas.'
            : spentMs !== null &&
              `Faite en ${formatMinutes(Math.ceil(spentMs / MINUTE))}, sur ${formatMinutes(paper.minutes)}.`}
        </p>
        {weakest && (
          <ButtonLink to={chapterPath(weakest)} look="gold">
            Travailler : {weakest.chapter}
          </ButtonLink>
        )}
        {score < total && <Link to="/revision">Réviser mes erreurs</Link>}
      </ResultCard>
      <Card title="Par matière et par chapitre">
        <List>
          {subjects.map(({ category, chapters, ...tally }) => (
            <ScoreRow
              key={category}
              label={category}
              {...tally}
              detail={
                chapters.length > 0 && (
                  <Disclosure summary={countOf(chapters.length, 'chapitre')}>
                    {chapters.map((each) => (
                      <div key={each.chapter} className={styles.score}>
                        <Link to={chapterPath(each)}>{each.chapter}</Link>
                        <small>
                          {each.right}/{each.total}
                        </small>
                      </div>
                    ))}
                  </Disclosure>
                )
              }
            />
          ))}
        </List>
      </Card>
      {score < total && <Tabs label="Corrigé" tabs={views} current={view} onChange={setView} />}
      {questions.map(
        (question, index) =>
          (view === 'all' || choices[index] !== question.correctChoice) && (
            <CorrectedQuestion
              key={index}
              question={question}
              position={index + 1}
              choice={choices[index] ?? null}
              about={question.chapter ?? question.category}
            >
              <FlagButton attemptId={attemptId} position={index + 1} />
            </CorrectedQuestion>
          ),
      )}
      <PaperOrigin {...paper} />
      <Actions>
        <ButtonLink to="/exetat">Mon EXETAT</ButtonLink>
        <ButtonLink to="/epreuves" look="soft">
          Autres épreuves
        </ButtonLink>
      </Actions>
    </>
  )
}
