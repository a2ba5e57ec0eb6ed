import { DEFAULT_HOLD_ABOVE } from '@champion/shared/old-site'
import { formatFileSize } from '@champion/shared/text'
import { MAX_OLD_SITE_BYTES } from '@champion/shared/upload-limits'
import { X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { problemOf } from '../../api/errors.ts'
import type { MoveReport } from '../../api/trpc.ts'
import { AmountInput } from '../../ui/amount-input.tsx'
import { Button } from '../../ui/button.tsx'
import { List, ListItem, Points } from '../../ui/data.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { FileDrop } from '../../ui/file-drop.tsx'
import { Card, Disclosure } from '../../ui/layout.tsx'
import { InView } from '../file-preview/in-view.tsx'
import { useUpload } from '../../api/use-upload.ts'
import { progressIn, readReport } from '../desk/work-reply.ts'
import { MoveOutcome } from './move-outcome.tsx'

function HowToExport(): ReactNode {
  return (
    <Disclosure summary="Comment obtenir les exports">
      <Points>
        <li>Fermez d’abord l’ancien site : ce qui s’y passe après l’export ne sera pas repris.</li>
        <li>
          Dans Supabase, ouvrez le « SQL Editor », choisissez « No limit », lancez{' '}
          <code>select * from auth.users</code>, puis exportez le résultat en CSV ou en JSON.
        </li>
        <li>
          Faites de même pour profiles, transactions et withdrawal_requests, puis, si vous les avez,
          quizzes, formations et livres. Le nom des fichiers n’a pas d’importance.
        </li>
        <li>Ces fichiers contiennent les mots de passe chiffrés : effacez-les après la reprise.</li>
      </Points>
    </Disclosure>
  )
}

export function MoveIn(): ReactNode {
  const [files, setFiles] = useState<File[]>([])
  const [holdAbove, setHoldAbove] = useState(String(DEFAULT_HOLD_ABOVE))
  const upload = useUpload<MoveReport, File[]>({
    maxBytes: MAX_OLD_SITE_BYTES,
    read: readReport,
    progressIn,
  })
  const isDryRun = upload.variables?.path.includes('dryRun=true') ?? true

  function send(dryRun: boolean): void {
    const query = new URLSearchParams({ dryRun: String(dryRun), holdAbove })
    upload.mutate({ path: `/api/admin/old-site/import?${query.toString()}`, file: files })
  }
  /** A dry run holds only for what it was given. */
  function change(update: () => void): void {
    if (upload.isPending) return
    upload.reset()
    update()
  }
  const without = (list: File[], { name }: File): File[] =>
    list.filter((file) => file.name !== name)

  return (
    <>
      <Card>
        <p>
          Donnez les exports de Supabase. Un essai à blanc montre d’abord ce qui serait repris, sans
          rien enregistrer.
        </p>
        <HowToExport />
        <FileDrop
          multiple
          label={files.length > 0 ? 'Ajouter un autre export' : 'Choisir les exports'}
          hint={`CSV ou JSON, ${MAX_OLD_SITE_BYTES / 1_000_000} Mo en tout`}
          progress={upload.progress}
          onFile={(file) => change(() => setFiles((list) => [...without(list, file), file]))}
        />
        {files.length > 0 && (
          <List>
            {files.map((file) => (
              <ListItem
                key={file.name}
                aside={
                  <Button
                    look="plain"
                    small
                    aria-label={`Enlever ${file.name}`}
                    onClick={() => change(() => setFiles(without(files, file)))}
                  >
                    <X />
                  </Button>
                }
              >
                <span>{file.name}</span>
                <small>{formatFileSize(file.size)}</small>
              </ListItem>
            ))}
          </List>
        )}
        <AmountInput
          label="Seuil de vérification"
          name="holdAbove"
          hint="Un solde plus élevé attend votre accord, même si ses transactions le justifient."
          value={holdAbove}
          onChange={(text) => change(() => setHoldAbove(text))}
        />
        <Button disabled={files.length === 0 || upload.isPending} onClick={() => send(true)}>
          {upload.isPending ? 'Un instant…' : 'Faire l’essai à blanc'}
        </Button>
      </Card>
      {upload.error && (
        <InView>
          <Notice tone="bad">
            {problemOf(upload.error).message}
            {!isDryRun &&
              ' La reprise a peut-être continué. Refaites l’essai à blanc pour voir ce qui reste : rien n’est repris deux fois.'}
          </Notice>
        </InView>
      )}
      {upload.data && (
        <InView>
          <MoveOutcome report={upload.data} onConfirm={isDryRun ? () => send(false) : null} />
        </InView>
      )}
    </>
  )
}
