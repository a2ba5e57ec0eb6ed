import { SECOND } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { useOfflineCopy } from '../../api/offline-copy.ts'
import { ReportName } from '../../api/report-name.tsx'
import { api, trpc } from '../../api/trpc.ts'
import { Notice } from '../../ui/feedback.tsx'
import { Card, Row } from '../../ui/layout.tsx'
import { CodeScreen } from '../together/code-screen.tsx'
import { NameForm } from '../together/name-form.tsx'
import { WhoIsHere } from '../together/who-is-here.tsx'
import { PupilClass } from './pupil-class.tsx'
import { TeacherClass } from './teacher-class.tsx'

export function Classroom({ code }: { code: string }): ReactNode {
  const query = useOfflineCopy(
    `class:${code}`,
    trpc.classes.get.useQuery(
      { code },
      { refetchInterval: ({ state }) => Boolean(state.data?.role) && 20 * SECOND },
    ),
  )
  return (
    <CodeScreen query={query}>
      {(view) => (
        <>
          <Row spread>
            <h1>{view.name}</h1>
            {view.role !== 'teacher' && (
              <ReportName name={view.name} subject={{ kind: 'classroom', id: view.id }} />
            )}
          </Row>
          {view.role !== 'teacher' && <p>Classe de {view.teacher}</p>}
          {view.role === 'teacher' && <TeacherClass {...view} code={code} />}
          {view.role === 'pupil' && <PupilClass {...view} code={code} />}
          {view.role === 'removed' && (
            <Notice tone="warn">
              Vous ne faites plus partie de cette classe. Parlez-en à votre professeur.
            </Notice>
          )}
          {view.role === null && (
            <Card>
              <NameForm
                label="Votre nom"
                hint="Votre professeur verra ce nom et le travail fait pour cette classe, rien d’autre."
                known={view.ownName}
                submitLabel="Rejoindre la classe"
                join={(name) => api.classes.join.mutate({ code, name })}
              />
            </Card>
          )}
          {(view.role === null || view.role === 'removed') && <WhoIsHere />}
        </>
      )}
    </CodeScreen>
  )
}
