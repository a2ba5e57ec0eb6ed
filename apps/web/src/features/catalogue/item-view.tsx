import { formatMinutes } from '@champion/shared/time'
import { type ReactNode, useEffect } from 'react'
import { isTransient } from '../../api/errors.ts'
import { QueryState } from '../../api/query-state.tsx'
import { useSession } from '../../api/session.ts'
import { type Outputs, trpc } from '../../api/trpc.ts'
import { ButtonLink } from '../../ui/button.tsx'
import { List, ListItem } from '../../ui/data.tsx'
import { Badge, Notice } from '../../ui/feedback.tsx'
import { Card } from '../../ui/layout.tsx'
import { Markdown } from '../../ui/markdown.tsx'
import { ItemCard } from './item-card.tsx'
import { LessonView, ShortQuiz } from './lesson-view.tsx'
import { KIND_WORDS, Offer } from './offer.tsx'

type ShownItem = Outputs['catalogue']['page']

/** An item's public page. The desk shows it too, before it is on sale. */
export function ItemView({ item, offer }: { item: ShownItem; offer: ReactNode }): ReactNode {
  const { kind, contents, minutes, sample } = item
  const hasSample = sample.lessons.length + sample.questions.length > 0 || sample.extract !== null
  return (
    <>
      <ItemCard item={item} isPage>
        {minutes && (
          <small>
            {kind === 'pack'
              ? `${formatMinutes(minutes)} en tout`
              : `Environ ${formatMinutes(minutes)} de lecture`}
          </small>
        )}
        <h2 className="visually-hidden">Prix</h2>
        {offer}
      </ItemCard>
      {contents.length > 0 && (
        <Card title="Sommaire">
          <List>
            {contents.map(({ title, isSample }, index) => (
              <ListItem key={index} aside={isSample && <Badge tone="good">Offerte</Badge>}>
                <span>
                  {index + 1}. {title}
                </span>
              </ListItem>
            ))}
          </List>
        </Card>
      )}
      {hasSample ? <h2>Extrait gratuit</h2> : <small>Cet article n’a pas d’extrait gratuit.</small>}
      {sample.lessons.map((lesson) => (
        <LessonView key={lesson.id} {...lesson} />
      ))}
      {sample.extract && (
        <Card>
          <Markdown {...sample.extract} />
        </Card>
      )}
      <ShortQuiz questions={sample.questions} />
      {hasSample && offer && <Card title="Pour avoir la suite">{offer}</Card>}
    </>
  )
}

export function PublicItem({ id }: { id: string }): ReactNode {
  const query = trpc.catalogue.page.useQuery({ id })
  const title = query.data?.title
  const hasWallet = useSession() === 'signedIn'
  useEffect(() => {
    if (title) document.title = `${title} · Champion Quiz`
  }, [title])
  if (query.error && !query.data && !isTransient(query.error))
    return (
      <>
        <h1>Article introuvable</h1>
        <Notice tone="warn">
          Cet article n’est pas en vente. Si vous l’avez acheté, il est dans votre bibliothèque.
        </Notice>
        <ButtonLink to="/formations" look="soft">
          Voir les formations
        </ButtonLink>
      </>
    )
  return (
    <QueryState query={query}>
      {(item) => (
        <>
          <ItemView
            item={item}
            offer={
              <>
                <Offer {...item} />
                {!hasWallet && (
                  <small>
                    Pour acheter, il faut un compte complet et son portefeuille Mobile Money.
                  </small>
                )}
              </>
            }
          />
          <ButtonLink to={KIND_WORDS[item.kind].list} look="plain">
            {KIND_WORDS[item.kind].all}
          </ButtonLink>
        </>
      )}
    </QueryState>
  )
}
