import { formatFc } from '@champion/shared/money'
import { addMs, dayOf, formatDateTime, formatTime, HOUR } from '@champion/shared/time'
import { QUESTIONS_PER_CONTEST } from '../../bank/questions/pools.ts'
import { notify } from '../../people/inbox/notify.ts'
import type { Contest } from '../../platform/database/generated/client.ts'
import type { Deps } from '../../platform/deps.ts'
import { once } from '../../platform/once.ts'
import type { Notice } from '../../platform/outbox/notice.ts'
import { alertAdmins } from '../../site/alerts/alert-admins.ts'
import { announce } from '../../site/alerts/announce.ts'
import { readSettings } from '../../site/settings/settings.service.ts'
import { isHeldForStarterBank } from '../prizes/prize-budget.ts'
import { describeWinnings, lacksQuestions, type Phase, phaseOf } from './contest.rules.ts'
import { CONTEST_LINK, describeStart } from './enter-contest.ts'
import { refreshSchedule, releaseExcluded } from './schedule.ts'
import { settleContest } from './settle-contest.ts'

function remindEntrants(
  deps: Deps,
  contest: Contest,
  moment: string,
  notice: Notice,
): Promise<void> {
  return once(deps, `contest-${moment}:${contest.id}`, async (scope) => {
    const entries = await scope.db.contestEntry.findMany({
      where: { contestId: contest.id, playId: null },
      select: { userId: true },
    })
    const userIds = entries.map(({ userId }) => userId)
    await notify(scope, userIds, { ...notice, link: CONTEST_LINK }, 'news')
  })
}

async function spreadTheWord(deps: Deps, contest: Contest, phase: Phase): Promise<void> {
  const now = deps.clock.now()
  // With Stars, the channel's readers could not enter from the link.
  if (phase === 'open' && deps.config.telegramCheckout === 'wallet') {
    await once(deps, `contest-open:${contest.id}`, (scope) =>
      announce(scope, {
        title: `Les inscriptions au concours ${contest.week ? '' : 'spécial '}sont ouvertes 🎯`,
        text: `Rendez-vous le ${describeStart(contest)}.\nInscription : ${formatFc(contest.fee)}. ${describeWinnings(contest)} Places : ${contest.seats}.`,
        link: CONTEST_LINK,
        staleAt: contest.entryClosesAt,
      }),
    )
  }
  if (lacksQuestions(contest, now)) {
    await once(deps, `contest-short:${contest.id}:${dayOf(now)}`, (scope) =>
      alertAdmins(scope, {
        title: 'Un concours manque de questions',
        text: `Il faut ${QUESTIONS_PER_CONTEST} questions de la réserve « concours » pour celui du ${formatDateTime(contest.startsAt)}. Sans elles, les inscriptions restent fermées.`,
        link: { label: 'Importer des questions', path: '/admin/questions' },
      }),
    )
  }
  if (phase === 'running') {
    const text = `Vous avez jusqu’à ${formatTime(contest.endsAt)} (heure de Kinshasa) pour commencer. Bonne chance !`
    await remindEntrants(deps, contest, 'start', {
      title: 'Le concours est en cours !',
      text,
      staleAt: contest.endsAt,
    })
  } else if (
    contest.status === 'scheduled' &&
    contest.seatsTaken > 0 &&
    now >= addMs(contest.startsAt, -HOUR) &&
    now < contest.startsAt
  ) {
    const text = `Il commence le ${describeStart(contest)}. Chargez votre téléphone !`
    await remindEntrants(deps, contest, 'soon', {
      title: 'Le concours commence bientôt',
      text,
      staleAt: contest.startsAt,
    })
  }
}

/** All that a contest needs from the server, from its creation to its results. */
export async function runContests(deps: Deps): Promise<void> {
  const settings = await readSettings(deps)
  const isHeld = await isHeldForStarterBank(deps, settings)
  await releaseExcluded(deps, settings)
  for (const contest of await refreshSchedule(deps)) {
    if (deps.signal?.aborted) return
    await spreadTheWord(deps, contest, phaseOf(contest, deps.clock.now(), isHeld))
    await settleContest(deps, contest)
  }
}
