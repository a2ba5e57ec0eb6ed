import { AppError } from '@champion/shared/errors'
import { Hono } from 'hono'
import { picturesRoutes } from './bank/media/pictures.routes.ts'
import { questionsRoutes } from './bank/questions/questions.routes.ts'
import { dashboardRoutes } from './desk/dashboard/dashboard.routes.ts'
import { gaugesOf } from './desk/dashboard/gauges.ts'
import { lifecycleRoutes } from './desk/lifecycle/lifecycle.routes.ts'
import { supabaseRoutes } from './desk/supabase/supabase.routes.ts'
import { setsRoutes } from './games/sets/sets.routes.ts'
import { classesRoutes } from './learning/classes/classes.routes.ts'
import { papersRoutes } from './learning/papers/papers.routes.ts'
import { readOpening } from './learning/practice/opening.ts'
import { pawapayRoutes } from './money/pawapay/pawapay.routes.ts'
import { receiptRoutes } from './money/receipts/receipts.routes.ts'
import { smsRoutes } from './money/sms/sms.routes.ts'
import { authenticate } from './people/auth/session.ts'
import type { Deps } from './platform/deps.ts'
import { createHealthCheck } from './platform/health.ts'
import type { HandleUpdate } from './platform/telegram/receive.ts'
import { appRouter } from './router.ts'
import { catalogueRoutes } from './shop/catalogue/catalogue.routes.ts'
import { describeItemPage, listItemPaths } from './shop/catalogue/item-page.ts'
import { readSite } from './site/settings/site.ts'
import { toFailure } from './transport/failure.ts'
import { createMetrics } from './transport/metrics.ts'
import { requestContext } from './transport/request-context.ts'
import type { RouteEnv } from './transport/route.ts'
import { serviceRoutes } from './transport/service-routes.ts'
import { trpcHandler } from './transport/trpc-handler.ts'
import { toErrorShape } from './transport/trpc.ts'
import { websiteRoutes } from './transport/website.ts'

export interface HttpParts {
  handleUpdate: HandleUpdate | null
  isOverloaded: () => boolean
}

function notFound(): never {
  throw new AppError('NOT_FOUND')
}

export function createHttpApp(
  deps: Deps,
  { handleUpdate, isOverloaded }: HttpParts,
): Hono<RouteEnv> {
  const metrics = deps.config.metricsToken ? createMetrics(gaugesOf(deps)) : null
  const procedures = new Set(Object.keys(appRouter._def.procedures))
  return new Hono<RouteEnv>()
    .use(requestContext({ deps, authenticate, isOverloaded, metrics, procedures }))
    .all('/trpc/*', trpcHandler(appRouter))
    .route('/', serviceRoutes(createHealthCheck(deps), metrics, handleUpdate))
    .route('/', catalogueRoutes)
    .route('/', receiptRoutes)
    .route('/', smsRoutes)
    .route('/', pawapayRoutes)
    .route('/', questionsRoutes)
    .route('/', picturesRoutes)
    .route('/', dashboardRoutes)
    .route('/', lifecycleRoutes)
    .route('/', supabaseRoutes)
    .route('/', setsRoutes)
    .route('/', classesRoutes)
    .route('/', papersRoutes)
    .all('/api/*', notFound)
    .route('/', websiteRoutes(deps, { readSite, listItemPaths, describeItemPage, readOpening }))
    .all('*', notFound)
    .onError((err, c) => {
      const failure = toFailure(err)
      if (failure.status === 500) c.var.deps.log.error({ err }, 'request failed')
      // A person reads this one: it is what an expired download link shows.
      if (c.req.path.startsWith('/files/')) return c.text(failure.message, failure.status)
      return c.json({ error: toErrorShape(failure) }, failure.status)
    })
}
