/** Vite's map from source files to built files. */
export type Manifest = Record<string, { file: string; imports?: string[]; css?: string[] }>

/** The scripts and styles that must be loaded before these sources can run. */
export function filesOf(manifest: Manifest, sources: string[]): string[] {
  const seen = new Set<string>()
  const files = new Set<string>()
  function visit(key: string): void {
    const chunk = manifest[key]
    if (!chunk) throw new Error(`${key} is not in the build`)
    if (seen.has(key)) return
    seen.add(key)
    files.add(chunk.file)
    for (const imported of chunk.imports ?? []) visit(imported)
    // After those of its imports, which they may override.
    for (const file of chunk.css ?? []) files.add(file)
  }
  for (const source of sources) visit(source)
  return [...files]
}

/** What it takes to show a page, from the entry on. */
export function sourcesOf(page: string): string[] {
  const loader = ['home', 'quiz'].includes(page) ? [] : ['src/app/other-pages.ts']
  return ['index.html', ...loader, `src/pages/${page}.tsx`]
}
