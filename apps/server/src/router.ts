import { accountRouter } from './features/account/account.router.ts'
import { auditAdminRouter } from './features/audit/audit.router.ts'
import { authRouter } from './features/auth/auth.router.ts'
import { catalogueAdminRouter, catalogueRouter } from './features/catalogue/catalogue.router.ts'
import { approvalProcedures } from './features/checkout/checkout.router.ts'
import { contactAdminRouter, contactRouter } from './features/contact/contact.router.ts'
import { contestAdminRouter, contestRouter } from './features/contest/contest.router.ts'
import { dashboardAdminRouter, outboxAdminRouter } from './features/dashboard/dashboard.router.ts'
import { prizesAdminRouter } from './features/dashboard/worst-day.ts'
import { linkRouter, privacyRouter } from './features/lifecycle/lifecycle.router.ts'
import { limitsRouter } from './features/limits/limits.router.ts'
import { playersAdminRouter } from './features/players/players.router.ts'
import { practiceRouter } from './features/practice/practice.router.ts'
import { questionsAdminRouter } from './features/questions/questions.router.ts'
import { quizRouter } from './features/quiz/quiz.router.ts'
import { rankingRouter } from './features/ranking/ranking.router.ts'
import { reportsAdminRouter, reportsRouter } from './features/reports/reports.router.ts'
import { settingsAdminRouter, siteRouter } from './features/settings/settings.router.ts'
import { statisticsRouter } from './features/statistics/statistics.router.ts'
import { depositAdminProcedures, walletRouter } from './features/wallet/wallet.router.ts'
import { withdrawalAdminRouter, withdrawalRouter } from './features/withdrawal/withdrawal.router.ts'
import { router } from './transport/trpc.ts'

export const appRouter = router({
  site: siteRouter,
  auth: authRouter,
  account: accountRouter,
  link: linkRouter,
  privacy: privacyRouter,
  limits: limitsRouter,
  quiz: quizRouter,
  contest: contestRouter,
  practice: practiceRouter,
  reports: reportsRouter,
  ranking: rankingRouter,
  statistics: statisticsRouter,
  wallet: walletRouter,
  withdrawal: withdrawalRouter,
  catalogue: catalogueRouter,
  contact: contactRouter,
  admin: {
    dashboard: dashboardAdminRouter,
    prizes: prizesAdminRouter,
    deposits: { ...depositAdminProcedures, ...approvalProcedures },
    withdrawals: withdrawalAdminRouter,
    messages: contactAdminRouter,
    players: playersAdminRouter,
    catalogue: catalogueAdminRouter,
    contests: contestAdminRouter,
    questions: questionsAdminRouter,
    reports: reportsAdminRouter,
    settings: settingsAdminRouter,
    outbox: outboxAdminRouter,
    audit: auditAdminRouter,
  },
})

export type AppRouter = typeof appRouter
export type { ImportEvent } from './features/questions/questions.routes.ts'
export type { StatementReport } from './features/wallet/wallet.routes.ts'
