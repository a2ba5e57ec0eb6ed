import { Upload } from 'lucide-react'
import type { ReactNode } from 'react'
import { Meter } from './data.tsx'
import styles from './file-drop.module.css'

interface FileDropProps {
  label: string
  hint: string
  /** From 0 to 1 while a file is being sent. */
  progress: number | null
  multiple?: boolean
  /** Called for each. */
  onFile: (file: File) => void
}

export function FileDrop({ label, hint, progress, multiple, onFile }: FileDropProps): ReactNode {
  return (
    <label className={styles.zone}>
      <Upload />
      <strong>{label}</strong>
      <small>{progress === null ? hint : `En cours : ${Math.round(progress * 100)} %`}</small>
      {progress !== null && <Meter label="Progression" value={progress} />}
      <input
        type="file"
        multiple={multiple}
        disabled={progress !== null}
        onChange={({ target }) => {
          for (const file of Array.from(target.files ?? [])) onFile(file)
          // So that the same file, corrected, can be chosen again.
          target.value = ''
        }}
      />
    </label>
  )
}
