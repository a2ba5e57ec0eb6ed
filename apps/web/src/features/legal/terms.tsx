import { formatFc, MIN_WITHDRAWAL } from '@champion/shared/money'
import { saturdayPot } from '@champion/shared/pot'
import { trialCaveat } from '@champion/shared/rewards'
import type { ReactNode } from 'react'
import { useSite } from '../../api/site.ts'
import { useIsWalletOffered } from '../../host/use-host.ts'
import { Prose } from '../../ui/prose.tsx'
import { ContactWays } from './contact-ways.tsx'

export const TERMS_CHANGED_ON = '29 décembre 2026'

export function Terms(): ReactNode {
  const site = useSite()
  const { quizFee, quizReward, contestFee, contestPrize, minimumAge, maxPrizesAtStake } = site
  const pot = saturdayPot(site)
  // Where nothing can be staked, the rules still hold for the website, but no price is quoted.
  const offersStakes = useIsWalletOffered()
  return (
    <Prose>
      <h2>1. Acceptation</h2>
      <p>
        En créant un compte ou en ouvrant Champion Quiz dans Telegram, vous acceptez ces conditions.
        Si vous êtes mineur, lisez-les avec un parent ou un tuteur.
      </p>
      <h2>2. Objet</h2>
      <p>
        Champion Quiz propose des quiz de connaissances avec des gains, des concours, un
        entraînement gratuit, des jeux entre amis et en classe, des examens blancs, des formations
        et des livres numériques. Le portefeuille sert à payer ces services et à recevoir vos gains.
        Ce n’est pas un compte bancaire et il ne rapporte aucun intérêt.
        {!offersStakes && ' Dans Telegram, ni dépôt ni mise ne sont proposés.'}
      </p>
      <h2>3. Comptes</h2>
      <p>
        Chaque personne a un seul compte, avec des informations exactes. Une même boîte e-mail
        compte pour une seule personne, quelle que soit la façon d’écrire son adresse : un second
        compte ne reçoit pas d’essais, et partage l’âge, la pause et la suspension du premier. Un
        compte du site et un compte Telegram peuvent être réunis ; délier ensuite Telegram ne sépare
        pas les soldes. Un pseudo doit être lisible et différent de ceux des autres joueurs. Gardez
        pour vous votre mot de passe et votre code de sécurité, et déconnectez-vous d’un téléphone
        partagé.
      </p>
      <p>
        Un numéro de téléphone confirmé tient lieu d’e-mail : il appartient à un seul compte et ne
        donne droit aux essais qu’une fois. Un invité, ou un compte gratuit sans e-mail ni numéro
        confirmé, n’a ni essais ni portefeuille. Les XP n’ont aucune valeur en argent. Un pseudo ou
        un nom d’école insultant peut être signalé et retiré. Les duels, les salles, les classes et
        les examens blancs se jouent sans mise. Vous répondez des questions et des images que vous y
        publiez, et un professeur ne se sert des résultats de sa classe que pour son enseignement.
      </p>
      <p>
        Avant {minimumAge} ans, vous ne pouvez pas miser d’argent ; les essais gratuits,
        l’entraînement, le classement, les achats et les retraits restent ouverts. Vous pouvez
        supprimer votre compte depuis votre profil. Vous réinscrire ne redonne pas d’essais, ne
        remet pas à zéro les compteurs du jour et ne lève ni votre limite de mise, ni une pause, ni
        une suspension.
      </p>
      <h2>4. Participation aux quiz</h2>
      <p>
        Une partie compte cinq questions de quinze secondes, auxquelles s’ajoutent cinq secondes si
        la question a une image, et trente si elle a un texte à lire. La mise
        {offersStakes && ` de ${formatFc(quizFee)}`} ou l’essai gratuit est décompté dès le début de
        la partie. Le temps et le score mesurés par notre serveur font foi. Une partie laissée dix
        minutes sans réponse se termine avec son score.
      </p>
      <p>
        Un budget quotidien de gains, un nombre de victoires par jour ou une pause peuvent empêcher
        de lancer une nouvelle partie. Ces limites sont affichées avant de payer et ne changent
        jamais une partie commencée. Vous pouvez aussi limiter vos mises ou vous interdire de miser
        pour un temps.
      </p>
      {maxPrizesAtStake !== null && (
        <p>
          Tant qu’un budget quotidien s’applique, les parties en cours qui peuvent encore être
          gagnées mettent en jeu {formatFc(maxPrizesAtStake)} au plus, tous joueurs confondus.
          Au-delà, une nouvelle partie attend qu’une place se libère, et rien n’est décompté pendant
          cette attente.
        </p>
      )}
      <p>
        L’inscription au concours du samedi {offersStakes && `coûte ${formatFc(contestFee)} et `}
        donne droit à une tentative. Elle est remboursée si vous ne recevez aucune question ou si le
        concours est annulé.
      </p>
      <p>
        Il est interdit d’utiliser plusieurs comptes, un programme ou une aide extérieure. Un compte
        qui triche peut être suspendu ; son solde reste le sien.
      </p>
      <h2>5. Récompenses et paiements</h2>
      <p>
        Un sans-faute rapporte {formatFc(quizReward)} au quiz
        {offersStakes && !pot && ` et ${formatFc(contestPrize)} au concours du samedi`}.{' '}
        {trialCaveat(site)} Les montants qui s’appliquent sont ceux affichés au moment de payer.
        Tous sont en francs congolais, notés FC ou CDF.
      </p>
      <p>
        Un concours peut annoncer, avant l’inscription, une cagnotte à la place d’un prix fixe
        {pot && ' ; c’est le cas de celui du samedi'}. Elle réunit une part des inscriptions non
        remboursées. Les meilleurs scores, s’ils comptent au moins une bonne réponse, se la
        partagent à parts égales, arrondies au franc inférieur. Un signalement retenu qui fait un
        gagnant de plus lui vaut une part, sans rien reprendre aux autres.
      </p>
      <p>
        Un solde venu de notre ancien site peut être mis en vérification. Il n’est utilisable qu’une
        fois accepté, et une correction ou un refus vous est expliqué.
      </p>
      <p>
        Un dépôt Mobile Money est crédité sous 24 heures, pour le montant réellement reçu ; s’il a
        été crédité par erreur ou annulé par l’opérateur, il peut être corrigé ou repris, et vos
        retraits attendent cette vérification. Un paiement envoyé depuis votre numéro confirmé peut
        être crédité sans déclaration, si personne d’autre ne le déclare dans les 30 minutes. Un
        retrait, de {formatFc(MIN_WITHDRAWAL)} au moins, est traité sous 48 heures. Nous pouvons
        vous demander de justifier votre identité avant de le payer ; s’il est rejeté, son montant
        revient dans votre portefeuille.
      </p>
      <p>
        Vous pouvez signaler une question après la partie. Si nous vous donnons raison, le gain vous
        est versé lorsque votre réponse est acceptée et que les quatre autres étaient justes ;
        sinon, votre mise ou votre essai vous est rendu.
      </p>
      <p>
        Une formation ou un livre s’achète une fois, et reste dans votre bibliothèque s’il est
        retiré de la vente. Dans Telegram, ces achats peuvent se payer en Étoiles, qui ne deviennent
        jamais de l’argent du portefeuille ; leur remboursement met fin à l’accès.
      </p>
      <h2>6. Responsabilité</h2>
      <p>
        Si une panne de nos serveurs interrompt une partie jusque-là sans faute, elle est
        remboursée. Une coupure de votre propre connexion ne l’est pas. Vérifiez le numéro que vous
        donnez pour un retrait : un transfert envoyé ne peut pas être repris.
      </p>
      <h2>7. Propriété intellectuelle</h2>
      <p>
        Les formations, les livres et les autres contenus sont réservés à votre usage personnel. Il
        est interdit de les revendre, et de diffuser les questions des parties à gains ou leurs
        réponses.
      </p>
      <h2>8. Modifications</h2>
      <p>
        Ces conditions et nos tarifs peuvent évoluer. La date en haut de cette page est celle du
        dernier changement du texte. Aucun changement ne touche une partie commencée ou une
        inscription déjà payée.
      </p>
      <h2>9. Droit applicable</h2>
      <p>
        Ces conditions sont régies par le droit de la République démocratique du Congo. En cas de
        désaccord, écrivez-nous d’abord <ContactWays />.
      </p>
    </Prose>
  )
}
