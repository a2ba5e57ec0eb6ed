import { ECONOMY_SETTINGS } from '@champion/shared/economy'
import { OPERATORS } from '@champion/shared/phone'
import { hasStarterInMoneyPool } from '../../bank/questions/pools.ts'
import type { Scope } from '../../platform/deps.ts'
import { readSettings } from '../../site/settings/settings.service.ts'

export interface Step {
  title: string
  hint: string
  path: string | null
  isDone: boolean
  isOptional: boolean
}

/** What a new install has left to do, read from its state. Empty once it is ready, or hidden. */
export async function readChecklist(scope: Scope): Promise<Step[]> {
  const { db, config } = scope
  const settings = await readSettings(scope)
  if (settings.isChecklistHidden) return []
  const { settings: saved } = await db.installation.findFirstOrThrow()
  const exists = async (row: Promise<unknown>): Promise<boolean> => (await row) !== null
  const select = { id: true }
  const step = (title: string, hint: string, path: string | null, isDone: boolean): Step => ({
    title,
    hint,
    path: path && `/admin/${path}`,
    isDone,
    isOptional: false,
  })
  const optional = (...parts: Parameters<typeof step>): Step => ({
    ...step(...parts),
    isOptional: true,
  })

  const steps = [
    step(
      'Indiquer vos numéros Mobile Money',
      'Les joueurs y envoient leurs dépôts.',
      'reglages',
      OPERATORS.some((operator) => settings[`${operator}Number`]),
    ),
    step(
      'Indiquer un contact',
      'Il figure dans la FAQ et les conditions, que vous devriez relire.',
      'reglages',
      Boolean(settings.contactEmail ?? settings.telegramContact),
    ),
    step(
      'Choisir vos prix',
      'Aux prix d’origine, les parties à gains coûtent plus qu’elles ne rapportent.',
      'economie',
      ECONOMY_SETTINGS.some((name) => name in Object(saved)),
    ),
    step(
      'Importer vos propres questions',
      'Puis passez les questions de départ, qui sont publiques, à l’entraînement.',
      'questions',
      settings.starterRiskAccepted ||
        (!(await hasStarterInMoneyPool(scope)) &&
          (await exists(db.question.findFirst({ where: { pool: 'prize' }, select })))),
    ),
    optional(
      'Reprendre les joueurs de l’ancien site',
      'Avec leurs soldes, après un essai qui n’enregistre rien.',
      'reprise',
      await exists(db.oldAccount.findFirst({ select })),
    ),
    optional(
      'Recevoir les alertes dans Telegram',
      'Demandez-le à la personne qui gère le serveur (réglage ADMIN_CHAT_ID). D’ici là, elles arrivent par e-mail.',
      null,
      Boolean(config.bot?.adminChatId),
    ),
    optional(
      'Inviter votre équipe',
      'Chacun avec son rôle, sans vos pouvoirs.',
      'equipe',
      await exists(db.helper.findFirst({ select })),
    ),
    step(
      'Essayer un dépôt',
      'Déclarez-en un petit depuis un compte de joueur, puis créditez-le.',
      'depots',
      await exists(db.deposit.findFirst({ where: { status: 'credited' }, select })),
    ),
    step(
      'Essayer un retrait',
      'Demandez-le depuis ce même compte, puis payez-le.',
      'retraits',
      await exists(db.withdrawal.findFirst({ where: { status: 'paid' }, select })),
    ),
    step(
      'Annoncer l’ouverture',
      'Vérifiez d’abord auprès d’un juriste que vos jeux à gains sont permis.',
      'annonces',
      await exists(db.announcement.findFirst({ select })),
    ),
  ]
  return steps.every(({ isDone, isOptional }) => isDone || isOptional) ? [] : steps
}
