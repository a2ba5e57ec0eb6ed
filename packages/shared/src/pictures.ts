/** Where a stored picture is served. Its size is in its name, so a page can keep its place. */
export const PICTURE_PATH =
  /^\/pictures\/([\da-f]{8}(?:-[\da-f]{4}){4}[\da-f]{8})-(\d{1,4})x(\d{1,4})\.(webp|svg|jpg)$/

export const MAX_PICTURE_DESCRIPTION = 300

export function sizeOfPicture(src: string): { width?: number; height?: number } {
  const [, , width, height] = PICTURE_PATH.exec(src) ?? []
  return width ? { width: Number(width), height: Number(height) } : {}
}

/** The stored pictures that a lesson, or any JSON, names. */
export const picturesIn = (text: string): string[] => [
  ...new Set(text.match(/\/pictures\/[\da-f-]{36}-\d+x\d+\.(?:webp|svg)/g)),
]
