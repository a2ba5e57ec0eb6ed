import { AppError } from '@champion/shared/errors'
import { HOUR } from '@champion/shared/time'
import { MAX_PICTURE_BYTES } from '@champion/shared/upload-limits'
import { Hono, type Context as HonoContext } from 'hono'
import { inTransaction } from '../../platform/deps.ts'
import { enforceLimit, type Limit } from '../../platform/rate-limit.ts'
import { auditAlone } from '../../site/audit/audit.service.ts'
import { requireActor, requireAdmin } from '../../transport/caller.ts'
import type { RouteEnv } from '../../transport/route.ts'
import { readUpload } from '../../transport/upload.ts'
import { encodePicture, toJpeg } from './encode-picture.ts'
import { readPicture, storePictures } from './pictures.ts'

const UPLOADS_PER_PLAYER: Limit = { name: 'picture', max: 60, windowMs: HOUR }
const UPLOADS_PER_ADDRESS: Limit = { name: 'picture-address', max: 400, windowMs: HOUR }

async function receive(c: HonoContext<RouteEnv>, ownerId: string | null): Promise<{ src: string }> {
  const picture = await encodePicture(await readUpload(c.req.raw, MAX_PICTURE_BYTES), ownerId)
  await inTransaction(c.var.deps, (scope) => storePictures(scope, [picture], ownerId))
  return { src: picture.src }
}

export const picturesRoutes = new Hono<RouteEnv>()
  // Its address is its permission: nobody has it before being shown the picture.
  .get('/pictures/:name', async (c) => {
    const picture = await readPicture(c.var.deps, c.req.path)
    if (!picture) throw new AppError('NOT_FOUND')
    const isJpeg = c.req.path.endsWith('.jpg')
    return c.body(new Uint8Array(isJpeg ? await toJpeg(picture.bytes) : picture.bytes), 200, {
      'Content-Type': isJpeg ? 'image/jpeg' : picture.type,
      'Cache-Control': 'private, max-age=31536000, immutable',
      'Content-Security-Policy': "default-src 'none'; sandbox",
      'X-Content-Type-Options': 'nosniff',
    })
  })
  .post('/api/pictures', async (c) => {
    const { deps, caller } = c.var
    const { userId } = await requireActor(caller)
    await enforceLimit(deps, UPLOADS_PER_PLAYER, userId)
    await enforceLimit(deps, UPLOADS_PER_ADDRESS, caller.address)
    return c.json(await receive(c, userId))
  })
  .post('/api/admin/pictures', async (c) => {
    const admin = await requireAdmin(c.var.caller, 'editor')
    const stored = await receive(c, null)
    await auditAlone(c.var.deps, admin, { action: 'pictures.add', summary: 'Image ajoutée' })
    return c.json(stored)
  })
