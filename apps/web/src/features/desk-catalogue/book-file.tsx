import { formatFileSize } from '@champion/shared/text'
import { MAX_BOOK_BYTES } from '@champion/shared/upload-limits'
import type { ReactNode } from 'react'
import { problemOf } from '../../api/errors.ts'
import { Notice } from '../../ui/feedback.tsx'
import { FileDrop } from '../../ui/file-drop.tsx'
import { Card } from '../../ui/layout.tsx'
import { useUpload } from '../../api/use-upload.ts'
import type { DeskItem } from './item-fields.tsx'

export function BookFile({ item: { id, file } }: { item: DeskItem }): ReactNode {
  const upload = useUpload({ maxBytes: MAX_BOOK_BYTES, read: String })
  return (
    <Card title="Fichier du livre">
      {file && (
        <Notice tone="good">{`Fichier enregistré : ${file.format.toUpperCase()}, ${formatFileSize(file.size)}.`}</Notice>
      )}
      <FileDrop
        label={file ? 'Remplacer le fichier' : 'Choisir le fichier'}
        hint="PDF ou EPUB, 50 Mo au plus"
        progress={upload.progress}
        onFile={(chosen) => upload.mutate({ path: `/api/admin/books/${id}`, file: chosen })}
      />
      {upload.error && <Notice tone="bad">{problemOf(upload.error).message}</Notice>}
    </Card>
  )
}
