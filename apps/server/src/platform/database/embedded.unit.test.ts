import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { OperatorError } from '../operator-error.ts'
import { openEmbeddedEngine } from './embedded.ts'

test('a data folder that cannot be written in is refused by the name of its setting', async () => {
  // Under a file, where not even root can write.
  const opening = openEmbeddedEngine(join(fileURLToPath(import.meta.url), 'data'))

  await expect(opening).rejects.toThrow(OperatorError)
  await expect(opening).rejects.toThrow('DATA_DIR')
})
