import type { User } from '../../platform/database/generated/client.ts'
import type { TrialsWithheld } from '../../platform/database/generated/enums.ts'

type Trials = Pick<User, 'trialsUsed' | 'freeQuizzesLeft'>

export const WHY_NO_TRIALS: Record<TrialsWithheld, string> = {
  sameMailbox:
    'Votre boîte e-mail a déjà un compte Champion Quiz, sous une adresse écrite autrement. Les essais gratuits ne sont offerts qu’une fois par personne : ce compte n’en reçoit pas de nouveaux.',
  movedNumber:
    'Ce numéro a déjà servi à un autre compte Champion Quiz. Les essais gratuits ne sont offerts qu’une fois par numéro : ce compte n’en reçoit pas de nouveaux.',
  unlinkedTelegram:
    'Ce compte Telegram a déjà été relié à un autre compte Champion Quiz. Les essais gratuits ne sont offerts qu’une fois par personne : ce compte n’en reçoit pas de nouveaux.',
}

/** A person has one grant, so trials used on another account come out of it. */
export function afterTrialsElsewhere(player: Trials, used: number): Trials {
  return {
    trialsUsed: player.trialsUsed + used,
    freeQuizzesLeft: Math.max(0, player.freeQuizzesLeft - used),
  }
}
