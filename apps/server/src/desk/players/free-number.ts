import { AppError } from '@champion/shared/errors'
import { formatPhone } from '@champion/shared/phone'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { notify } from '../../people/inbox/notify.ts'
import type { Admin } from '../../platform/actor.ts'
import type { User } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { audit } from '../../site/audit/audit.service.ts'
import { releaseNumber } from '../lifecycle/finish-phone-proof.ts'

/** A withdrawal that is rejected, like a deposit that is credited, ends in the balance. */
async function holdsMoney({ db }: Scope, { id: userId, balance }: User): Promise<boolean> {
  return (
    balance > 0 ||
    (await db.deposit.count({ where: { userId, status: 'pending' } })) > 0 ||
    (await db.withdrawal.count({ where: { userId, status: { in: ['pending', 'claimed'] } } })) > 0
  )
}

/** For a number that was resold or spoofed, so that its real holder can prove it. */
export function freeNumber(
  deps: Deps,
  admin: Admin,
  { id, phone, reason }: { id: string; phone: string; reason: string },
): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const player = await lockPlayer(scope, id)
    if (player.provenPhone !== phone) return
    const isOnlyWayIn = !player.email && !player.telegramId
    // The player may never read the notice that gives their new handle.
    if (isOnlyWayIn && (await holdsMoney(scope, player))) throw new AppError('NUMBER_GUARDS_MONEY')
    await releaseNumber(scope, player)
    const handle = isOnlyWayIn ? `joueur${Number.parseInt(id.slice(0, 8), 16)}` : null
    await scope.db.user.update({
      where: { id },
      data: {
        provenPhone: null,
        // Or the withdrawal form would offer a stranger's number.
        phone: player.phone === phone ? null : player.phone,
        ...(handle && { handle, handleKey: handle }),
      },
    })
    // Or a proof made earlier would take it back.
    await scope.db.phoneProof.deleteMany({ where: { userId: id, phone } })
    await audit(scope, admin, {
      action: 'player.freeNumber',
      targetId: id,
      summary: `Numéro libéré : ${reason}`,
    })
    const wayIn = handle ? ` Utilisez l’identifiant ${handle}, avec le même mot de passe.` : ''
    await notify(scope, id, {
      title: 'Numéro retiré de votre compte',
      text: `Le ${formatPhone(phone)} ne permet plus de vous connecter.${wayIn} Vous pouvez confirmer un autre numéro dans votre profil.\nMotif : ${reason}`,
      link: { label: 'Ouvrir mon profil', path: '/profil' },
    })
  })
}
