import { PAPER_KIND_NAMES, PAPER_KINDS } from '@champion/shared/papers'
import { SCHOOL_OPTIONS } from '@champion/shared/schooling'
import { countOf } from '@champion/shared/text'
import { formatMinutes } from '@champion/shared/time'
import { Check, FileText, LockKeyhole } from 'lucide-react'
import type { ReactNode } from 'react'
import { QueryState } from '../../api/query-state.tsx'
import { useMe } from '../../api/site.ts'
import { Empty } from '../../ui/feedback.tsx'
import { choicesOf, Select } from '../../ui/fields.tsx'
import { Grid, Stack } from '../../ui/layout.tsx'
import { useSearchParams } from '../../ui/navigation.tsx'
import { Tile } from '../../ui/tile.tsx'
import { type ListedPaper, usePapers } from './paper-parts.tsx'
function PaperTile({ id, title, questionCount, minutes, packId, last }: ListedPaper): ReactNode {
  const standing = last
    ? ` · Dernière note : ${last.score}/${last.total}`
    : packId
      ? ' · Payante'
      : ''
  return (
    <Tile
      to={`/epreuves/${id}`}
      icon={last ? Check : packId ? LockKeyhole : FileText}
      tone={last ? 'good' : packId ? 'warn' : 'info'}
      title={title}
      text={`${countOf(questionCount, 'question')} · ${formatMinutes(minutes)}${standing}`}
    />
  )
}

export function PaperList(): ReactNode {
  const [search, setSearch] = useSearchParams()
  const own = useMe()?.schoolOption
  return (
    <QueryState query={usePapers()}>
      {({ items }) => {
        if (items.length === 0) return <Empty>Aucune épreuve pour le moment.</Empty>
        const options = SCHOOL_OPTIONS.filter((name) =>
          items.some((paper) => paper.option === name),
        )
        const option = options.find((name) => name === (search.get('option') ?? own)) ?? ''
        const shown = items.filter((paper) => !option || (paper.option ?? option) === option)
        return (
          <>
            <Select
              label="Option"
              name="option"
              value={option}
              options={choicesOf(options, 'Toutes les options')}
              onChange={({ target }) => setSearch({ option: target.value }, { replace: true })}
            />
            {PAPER_KINDS.filter((kind) => shown.some((paper) => paper.kind === kind)).map(
              (kind) => (
                <Stack key={kind}>
                  <h2>{PAPER_KIND_NAMES[kind]}</h2>
                  <Grid>
                    {shown
                      .filter((paper) => paper.kind === kind)
                      .map((paper) => (
                        <PaperTile key={paper.id} {...paper} />
                      ))}
                  </Grid>
                </Stack>
              ),
            )}
            {items.some(({ isModelWritten }) => isModelWritten) && (
              <small>
                Aucune de ces épreuves n’est officielle. Celles qui ont été rédigées par un modèle
                d’intelligence artificielle le disent sur leur page.
              </small>
            )}
          </>
        )
      }}
    </QueryState>
  )
}
