import type { CourseReport } from '../../api/trpc.ts'
import { countOf } from '@champion/shared/text'
import { MAX_COURSE_FILE_BYTES } from '@champion/shared/upload-limits'
import type { ReactNode } from 'react'
import { problemOf } from '../../api/errors.ts'
import { useUpload } from '../../api/use-upload.ts'
import { Notice } from '../../ui/feedback.tsx'
import { FileDrop } from '../../ui/file-drop.tsx'
import { RemarksCard } from '../file-preview/remarks-card.tsx'

export function CourseFile({ itemId }: { itemId: string }): ReactNode {
  const upload = useUpload({
    maxBytes: MAX_COURSE_FILE_BYTES,
    read: (reply) => JSON.parse(reply) as CourseReport,
  })
  const report = upload.data
  return (
    <>
      <FileDrop
        label="Partir d’un fichier Word ou Markdown"
        hint="Chaque grand titre devient une leçon"
        progress={upload.progress}
        onFile={(file) => upload.mutate({ path: `/api/admin/courses/${itemId}`, file })}
      />
      {upload.error && <Notice tone="bad">{problemOf(upload.error).message}</Notice>}
      {report && (
        <Notice tone="good">
          {countOf(report.titles.length, 'leçon ajoutée', 'leçons ajoutées')}
          {report.duplicates > 0 && `, et ${countOf(report.duplicates, 'déjà présente')}`}. Relisez
          le résultat avec « Voir comme un élève ».
        </Notice>
      )}
      <RemarksCard title="Points à vérifier" items={report?.warnings ?? []} />
    </>
  )
}
