import { countOf } from '@champion/shared/text'
import { type ReactNode, useState } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { QueryState } from '../../api/query-state.tsx'
import { api, type Outputs, trpc } from '../../api/trpc.ts'
import { Button } from '../../ui/button.tsx'
import { List, ListItem } from '../../ui/data.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Card } from '../../ui/layout.tsx'
import { useSearch } from '../desk/use-search.tsx'

type School = Outputs['admin']['schools']['search'][number]

const describe = ({ name, province, pupils }: School): string =>
  `${name} (${province}, ${countOf(pupils, 'élève')})`

export function Schools(): ReactNode {
  const [search, searchField] = useSearch('Chercher une école')
  const [double, setDouble] = useState<School>()
  return (
    <Card title="Écoles en double">
      {searchField}
      {double && (
        <Notice>
          Choisissez l’école qui reprend les élèves de {describe(double)}.{' '}
          <Button look="plain" small onClick={() => setDouble(undefined)}>
            Annuler
          </Button>
        </Notice>
      )}
      <QueryState query={trpc.admin.schools.search.useQuery({ search })}>
        {(schools) => (
          <List>
            {schools.length === 0 && <li>Aucune école.</li>}
            {schools
              .filter(({ id }) => id !== double?.id)
              .map((school) => (
                <ListItem
                  key={school.id}
                  aside={
                    double ? (
                      <FormButton
                        label="Garder celle-ci"
                        submitLabel="Réunir"
                        done="Écoles réunies"
                        onDone={() => setDouble(undefined)}
                        send={() =>
                          api.admin.schools.merge.mutate({ id: double.id, intoId: school.id })
                        }
                      >
                        <p>
                          {describe(double)} disparaîtra, et ses élèves rejoindront{' '}
                          {describe(school)}. C’est définitif.
                        </p>
                      </FormButton>
                    ) : (
                      <Button look="soft" small onClick={() => setDouble(school)}>
                        Doublon
                      </Button>
                    )
                  }
                >
                  {describe(school)}
                </ListItem>
              ))}
          </List>
        )}
      </QueryState>
    </Card>
  )
}
