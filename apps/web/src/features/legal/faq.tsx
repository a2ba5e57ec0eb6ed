import { formatFc, MIN_WITHDRAWAL } from '@champion/shared/money'
import { saturdayPot } from '@champion/shared/pot'
import { rewardFor, trialCaveat } from '@champion/shared/rewards'
import { countOf, tiePunctuation } from '@champion/shared/text'
import { ChevronDown } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { type Site, useSite } from '../../api/site.ts'
import { useIsWalletOffered } from '../../host/use-host.ts'
import { Stack } from '../../ui/layout.tsx'
import { ContactWays } from './contact-ways.tsx'
import styles from './faq.module.css'

function trialOffer({ freeQuizzes }: Site): string {
  if (freeQuizzes >= 3)
    return `Chaque nouveau compte reçoit au moins 3 essais gratuits ; l’offre actuelle est de ${freeQuizzes}.`
  return `Chaque nouveau compte reçoit en ce moment ${countOf(freeQuizzes, 'essai gratuit', 'essais gratuits')}.`
}

function entriesFor(site: Site, offersStakes: boolean): [question: string, answer: ReactNode][] {
  const excluded = site.excludedCategories.join(', ')
  const withdrawal = `Vous retirez votre solde par Mobile Money à partir de ${formatFc(MIN_WITHDRAWAL)}, sous 48 heures.`
  const caveat = trialCaveat(site)
  const trialReward = rewardFor(site, true)
  const quiz = `Un sans-faute rapporte ${formatFc(site.quizReward)} au quiz`
  const pot = saturdayPot(site)
  const contest = pot
    ? `Au concours du samedi, les meilleurs scores se partagent ${pot.percent} % des inscriptions`
    : `Au concours du samedi, un sans-faute rapporte ${formatFc(site.contestPrize)}`
  return [
    [
      'Qu’est-ce que Champion Quiz ?',
      `C’est un jeu de connaissances pour les élèves et les étudiants de la RDC. On y trouve des parties chronométrées avec des gains, ${offersStakes ? 'un concours chaque samedi, ' : ''}un entraînement gratuit, des duels entre amis, des jeux et des devoirs pour la classe, des examens blancs pour l’EXETAT, des formations et des livres.`,
    ],
    [
      'Est-ce gratuit ?',
      `L’inscription, l’entraînement et le défi du jour sont gratuits. Pas besoin d’e-mail pour s’entraîner, gagner des XP, défier un ami ou rejoindre sa classe, quel que soit son âge : il suffit de répondre à une question. ${trialOffer(site)} Ils ne sont offerts qu’une fois par personne. ${offersStakes ? `Ensuite, une partie coûte ${formatFc(site.quizFee)}, et l’inscription à un concours officiel ${formatFc(site.contestFee)}. Il faut avoir ${site.minimumAge} ans pour miser.` : 'Dans Telegram, les formations et les livres se paient en Étoiles.'}`,
    ],
    [
      'Comment participer à un quiz ?',
      `Connectez-vous, ouvrez la page Quiz et lancez la partie. Pour chacune des cinq questions, touchez votre réponse avant la fin des quinze secondes : elle est validée aussitôt. Votre score et votre classement sont mis à jour dès la dernière question. Si le réseau coupe, revenez sur la page : la partie reprend avec le temps qui reste.${site.maxPrizesAtStake === null ? '' : ' Quand beaucoup de parties sont en cours, la vôtre peut attendre un instant avant de commencer ; rien n’est décompté pendant cette attente.'}`,
    ],
    [
      'Quelles sont les matières ?',
      `Mathématiques, sciences physiques et chimiques, biologie, histoire et géographie, littérature et culture générale, logique.${excluded && ` Certaines ne sont proposées qu’à l’entraînement, jamais dans une partie à gains ni au concours : ${excluded}.`}`,
    ],
    [
      'Peut-on gagner de l’argent ?',
      offersStakes
        ? `Oui. ${caveat ? `${quiz}. ${caveat}` : `${quiz}, même avec un essai gratuit.`} ${contest} ; des concours spéciaux s’y ajoutent parfois. ${withdrawal} Un sans-faute est difficile : ne misez que ce que vous pouvez perdre, et fixez-vous une limite dans votre profil.`
        : trialReward > 0
          ? `Oui. Un sans-faute avec un essai gratuit rapporte ${formatFc(trialReward)}. ${withdrawal}`
          : `Pas dans Telegram : les essais gratuits ne rapportent pas d’argent. ${withdrawal}`,
    ],
    [
      'Comment la triche est-elle évitée ?',
      'Les questions sont tirées au hasard à chaque partie, et les propositions mélangées. Le temps est limité, et c’est notre serveur qui le mesure et corrige automatiquement. Au concours, les bonnes réponses restent secrètes jusqu’à la clôture. Un compte qui triche peut être suspendu.',
    ],
    [
      'Puis-je jouer sur mon téléphone ?',
      'Oui, sur Android comme sur iOS, dans le navigateur ou dans Telegram. Le site consomme peu de données et s’ajoute à l’écran d’accueil. Hors de Telegram, les matières téléchargées et les formations déjà ouvertes fonctionnent même sans réseau.',
    ],
    [
      'Comment vous contacter ?',
      <>
        Écrivez-nous <ContactWays />. Pour un dépôt ou un retrait, touchez « Un problème ? » à côté
        de lui, dans votre profil. Nous ne demandons jamais votre mot de passe ni votre code de
        sécurité.
      </>,
    ],
  ]
}

export function Faq(): ReactNode {
  const [openIndex, setOpenIndex] = useState<number | null>(null)
  return (
    <Stack>
      {entriesFor(useSite(), useIsWalletOffered()).map(([question, answer], index) => (
        <div key={question} className={styles.entry}>
          <h2>
            <button
              type="button"
              aria-expanded={index === openIndex}
              onClick={() => setOpenIndex(index === openIndex ? null : index)}
            >
              {tiePunctuation(question)}
              <ChevronDown />
            </button>
          </h2>
          <p hidden={index !== openIndex}>
            {typeof answer === 'string' ? tiePunctuation(answer) : answer}
          </p>
        </div>
      ))}
    </Stack>
  )
}
