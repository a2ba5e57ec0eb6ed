/** Vite's map from source files to built files. */
export type Manifest = Record<string, { file: string; imports?: string[]; css?: string[] }>

/** The scripts and styles that must be loaded before these sources can run. */
export function filesOf(manifest: Manifest, sources: string[]): string[] {
  // A Set also visits what is added while it is being walked.
  const keys = new Set(sources)
  const files = new Set<string>()
  for (const key of keys) {
    const chunk = manifest[key]
    if (!chunk) throw new Error(`${key} is not in the build`)
    for (const file of [chunk.file, ...(chunk.css ?? [])]) files.add(file)
    for (const imported of chunk.imports ?? []) keys.add(imported)
  }
  return [...files]
}
