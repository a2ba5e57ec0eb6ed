import { authorization } from './trpc.ts'

interface Progress {
  /** From 0 to 1, as the file leaves. */
  onSent?: (share: number) => void
  /** The reply so far, for routes that report as they work. */
  onReply?: (text: string) => void
}

/** An error that `problemOf` reads like a procedure's. */
export function toError(shape: { message: string; data?: object }): Error {
  return Object.assign(new Error(shape.message), shape)
}

function failureIn(body: string): Error {
  try {
    return toError((JSON.parse(body) as { error: { message: string } }).error)
  } catch {
    return new Error('Unreadable reply')
  }
}

/** Uses XMLHttpRequest because `fetch` does not report an upload's progress. */
export function uploadFile(
  path: string,
  file: File | FormData,
  { onSent, onReply }: Progress,
): Promise<string> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest()
    request.open('POST', path)
    for (const [name, value] of Object.entries(authorization()))
      request.setRequestHeader(name, value)
    request.upload.onprogress = ({ loaded, total }) => onSent?.(loaded / (total || 1))
    request.onprogress = () => onReply?.(request.responseText)
    request.onload = () =>
      request.status === 200
        ? resolve(request.responseText)
        : reject(failureIn(request.responseText))
    request.onerror = () => reject(new Error('Upload interrupted'))
    request.send(file)
  })
}

export async function fetchFile(path: string): Promise<Blob> {
  const response = await fetch(path, { headers: authorization() })
  if (!response.ok) throw failureIn(await response.text())
  return response.blob()
}
