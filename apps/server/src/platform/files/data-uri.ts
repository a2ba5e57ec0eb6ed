const START = /^data:image\/[\w+.-]+;base64,/

export const isDataUri = (src: string): boolean => START.test(src)

export const toDataUri = (type: string, bytes: Uint8Array): string =>
  `data:${type};base64,${Buffer.from(bytes).toString('base64')}`

export const bytesOfDataUri = (src: string): Buffer => Buffer.from(src.replace(START, ''), 'base64')
