import { formatFileSize } from '@champion/shared/text'
import { useMutation, type UseMutationResult } from '@tanstack/react-query'
import { useState } from 'react'
import { toError, uploadFile } from './files.ts'

interface Upload<Sent> {
  path: string
  file: Sent
}

function formOf(files: File[]): FormData {
  const form = new FormData()
  for (const file of files) form.append('files', file)
  return form
}

interface UploadOptions<Result> {
  maxBytes: number
  read: (reply: string) => Result
  /** How far the server has got, from its reply so far. */
  progressIn?: (reply: string) => number
}

/** Sends a file, or several as a form. `progress` goes from 0 to 1, and is null at rest. */
export function useUpload<Result, Sent extends File | File[] = File>({
  maxBytes,
  read,
  progressIn,
}: UploadOptions<Result>): UseMutationResult<Result, Error, Upload<Sent>> & {
  progress: number | null
} {
  const [progress, setProgress] = useState(0)
  const sendingShare = progressIn ? 0.5 : 1
  const upload = useMutation({
    async mutationFn({ path, file }: Upload<Sent>) {
      // The server would refuse it too, but only after the phone had begun to pay for sending it.
      const sent: File | File[] = file
      const size = [sent].flat().reduce((sum, each) => sum + each.size, 0)
      if (size > maxBytes) {
        const message = `${Array.isArray(sent) ? 'Ces fichiers pèsent' : 'Ce fichier pèse'} ${formatFileSize(size)} : le maximum est de ${formatFileSize(maxBytes)}.`
        throw toError({ message, data: { appCode: 'TOO_LARGE' } })
      }
      setProgress(0)
      return read(
        await uploadFile(path, Array.isArray(sent) ? formOf(sent) : sent, {
          onSent: (share) => setProgress(share * sendingShare),
          onReply: (reply) =>
            setProgress(sendingShare + (progressIn?.(reply) ?? 0) * (1 - sendingShare)),
        }),
      )
    },
  })
  return { ...upload, progress: upload.isPending ? progress : null }
}
