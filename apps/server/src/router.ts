import { questionsAdminRouter } from './bank/questions/questions.router.ts'
import { announcementsAdminRouter } from './desk/announcements/announcements.router.ts'
import { dashboardAdminRouter, outboxAdminRouter } from './desk/dashboard/dashboard.router.ts'
import { prizesAdminRouter } from './desk/dashboard/worst-day.ts'
import { economicsAdminRouter } from './desk/economics/economics.router.ts'
import {
  confirmEmailProcedure,
  finishProofProcedures,
  linkRouter,
  privacyRouter,
} from './desk/lifecycle/lifecycle.router.ts'
import { namesAdminRouter, namesRouter } from './desk/names/names.router.ts'
import { playersAdminRouter } from './desk/players/players.router.ts'
import { updateSettingsProcedure } from './desk/settings/update-settings.ts'
import { oldSiteAdminRouter } from './desk/supabase/supabase.router.ts'
import { contactAdminRouter, contactRouter } from './desk/support/contact.router.ts'
import { invitationRouter, teamAdminRouter } from './desk/team/team.router.ts'
import { contestAdminRouter, contestRouter } from './games/contest/contest.router.ts'
import { duelRouter } from './games/duel/duel.router.ts'
import { quizRouter } from './games/quiz/quiz.router.ts'
import { rankingRouter } from './games/ranking/ranking.router.ts'
import { reportsAdminRouter, reportsRouter } from './games/reports/reports.router.ts'
import { roomRouter } from './games/room/room.router.ts'
import { setsRouter } from './games/sets/sets.router.ts'
import { achievementProcedures } from './learning/achievements/achievements.router.ts'
import { classesRouter, homeworkRouter, resultsRouter } from './learning/classes/classes.router.ts'
import { papersAdminRouter, papersRouter } from './learning/papers/papers.router.ts'
import { practiceRouter } from './learning/practice/practice.router.ts'
import { statisticsRouter } from './learning/statistics/statistics.router.ts'
import { depositAdminProcedures } from './money/deposits/deposits.router.ts'
import { pawapayAdminRouter, sendPayoutProcedure } from './money/pawapay/pawapay.router.ts'
import { limitsRouter } from './money/protections/limits.router.ts'
import { receiptProcedures } from './money/receipts/receipts.router.ts'
import { smsAdminRouter, smsDepositProcedures } from './money/sms/sms.router.ts'
import { walletRouter } from './money/wallet/wallet.router.ts'
import {
  withdrawalAdminProcedures,
  withdrawalRouter,
} from './money/withdrawals/withdrawal.router.ts'
import { accountRouter } from './people/account/account.router.ts'
import { authProcedures } from './people/auth/auth.router.ts'
import { boardsRouter, schoolsAdminRouter } from './people/boards/boards.router.ts'
import { inboxRouter } from './people/inbox/inbox.router.ts'
import { leagueRouter } from './people/leagues/leagues.router.ts'
import { phoneProcedures } from './people/phone/phone.router.ts'
import { progressProcedures } from './people/progress/progress.router.ts'
import { catalogueAdminRouter, catalogueRouter } from './shop/catalogue/catalogue.router.ts'
import { approvalProcedures } from './shop/checkout/checkout.router.ts'
import { auditAdminRouter } from './site/audit/audit.router.ts'
import { readSettingsProcedure, siteRouter } from './site/settings/settings.router.ts'
import { router } from './transport/trpc.ts'

export const appRouter = router({
  site: siteRouter,
  auth: { ...authProcedures, confirmEmail: confirmEmailProcedure },
  account: accountRouter,
  phone: { ...phoneProcedures, ...finishProofProcedures },
  link: linkRouter,
  privacy: privacyRouter,
  limits: limitsRouter,
  quiz: quizRouter,
  contest: contestRouter,
  duel: duelRouter,
  sets: setsRouter,
  room: roomRouter,
  classes: classesRouter,
  homework: homeworkRouter,
  results: resultsRouter,
  practice: practiceRouter,
  papers: papersRouter,
  progress: { ...progressProcedures, ...achievementProcedures },
  league: leagueRouter,
  boards: boardsRouter,
  inbox: inboxRouter,
  names: namesRouter,
  reports: reportsRouter,
  ranking: rankingRouter,
  statistics: statisticsRouter,
  wallet: walletRouter,
  withdrawal: withdrawalRouter,
  catalogue: catalogueRouter,
  contact: contactRouter,
  invitation: invitationRouter,
  admin: {
    dashboard: dashboardAdminRouter,
    prizes: prizesAdminRouter,
    deposits: {
      ...depositAdminProcedures,
      ...receiptProcedures,
      ...approvalProcedures,
      ...smsDepositProcedures,
    },
    withdrawals: { ...withdrawalAdminProcedures, send: sendPayoutProcedure },
    sms: smsAdminRouter,
    pawapay: pawapayAdminRouter,
    messages: contactAdminRouter,
    announcements: announcementsAdminRouter,
    team: teamAdminRouter,
    economics: economicsAdminRouter,
    oldSite: oldSiteAdminRouter,
    players: playersAdminRouter,
    catalogue: catalogueAdminRouter,
    contests: contestAdminRouter,
    questions: questionsAdminRouter,
    papers: papersAdminRouter,
    reports: reportsAdminRouter,
    names: namesAdminRouter,
    schools: schoolsAdminRouter,
    settings: { get: readSettingsProcedure, update: updateSettingsProcedure },
    outbox: outboxAdminRouter,
    audit: auditAdminRouter,
  },
})

export type AppRouter = typeof appRouter
export type { ImportEvent } from './bank/questions/questions.routes.ts'
export type { MoveReport } from './desk/supabase/move-in.ts'
export type { Opening } from './learning/practice/opening.ts'
export type { WorkEvent } from './transport/progress-stream.ts'
export type { StatementReport } from './money/receipts/receipts.routes.ts'
export type { SetPreview } from './games/sets/sets.routes.ts'
export type { CourseReport } from './shop/catalogue/course-file/import-course.ts'
