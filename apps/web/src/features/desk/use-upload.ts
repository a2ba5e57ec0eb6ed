import { formatFileSize } from '@champion/shared/text'
import { useMutation, type UseMutationResult } from '@tanstack/react-query'
import { useState } from 'react'
import { toError, uploadFile } from '../../api/files.ts'

interface Upload {
  path: string
  file: File
}

interface UploadOptions<Result> {
  maxBytes: number
  read: (reply: string) => Result
  /** How far the server has got, from its reply so far. */
  progressIn?: (reply: string) => number
}

/** Sends a file. `progress` goes from 0 to 1, and is null at rest. */
export function useUpload<Result>({
  maxBytes,
  read,
  progressIn,
}: UploadOptions<Result>): UseMutationResult<Result, Error, Upload> & { progress: number | null } {
  const [progress, setProgress] = useState(0)
  const sendingShare = progressIn ? 0.5 : 1
  const upload = useMutation({
    async mutationFn({ path, file }: Upload) {
      // The server would refuse it too, but only after the phone had begun to pay for sending it.
      if (file.size > maxBytes) {
        const message = `Ce fichier pèse ${formatFileSize(file.size)} : le maximum est de ${formatFileSize(maxBytes)}.`
        throw toError({ message, data: { appCode: 'TOO_LARGE' } })
      }
      setProgress(0)
      return read(
        await uploadFile(path, file, {
          onSent: (share) => setProgress(share * sendingShare),
          onReply: (reply) =>
            setProgress(sendingShare + (progressIn?.(reply) ?? 0) * (1 - sendingShare)),
        }),
      )
    },
  })
  return { ...upload, progress: upload.isPending ? progress : null }
}
