import { tiePunctuation } from '@champion/shared/text'
import type { ReactNode } from 'react'
import { ButtonLink } from '../../ui/button.tsx'
import { Card, Grid } from '../../ui/layout.tsx'
import { Prose } from '../../ui/prose.tsx'

export interface Topic {
  title: string
  steps: string[]
  link: [to: string, label: string]
}

export function Guide({ topics }: { topics: Topic[] }): ReactNode {
  return (
    <Grid>
      {topics.map(({ title, steps, link: [to, label] }) => (
        <Card key={title} title={title}>
          <Prose>
            <ul>
              {steps.map((step) => (
                <li key={step}>{tiePunctuation(step)}</li>
              ))}
            </ul>
          </Prose>
          <ButtonLink to={to} look="soft" small>
            {label}
          </ButtonLink>
        </Card>
      ))}
    </Grid>
  )
}
