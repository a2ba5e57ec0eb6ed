import type { ReactNode } from 'react'
import { Prose } from '../../ui/prose.tsx'
import { ContactWays } from './contact-ways.tsx'

export const POLICY_CHANGED_ON = '29 décembre 2026'

export function PrivacyPolicy(): ReactNode {
  return (
    <Prose>
      <h2>1. Données collectées</h2>
      <ul>
        <li>
          Votre compte : nom, pseudo, e-mail, téléphone (facultatif après l’inscription) et, avant
          votre première mise, date de naissance.
        </li>
        <li>
          Sans e-mail : dès votre première réponse, un profil d’invité avec un pseudo et un
          personnage ; puis, si vous le voulez, un identifiant, votre classe, votre option, votre
          école et votre province. Un invité est effacé après 90 jours sans visite.
        </li>
        <li>
          Pour l’Examen d’État : la date que vous indiquez, vos copies et vos signalements. À
          plusieurs : vos questionnaires et leurs images, et le nom et les réponses que vous donnez
          dans un duel, une salle ou une classe. Les joueurs d’un duel voient vos réponses à ce
          duel. Un professeur ne voit que le travail fait pour sa classe ; il le garde sous ce nom
          si votre profil d’invité expire, et sans nom si vous supprimez votre compte. Dans un
          groupe Telegram, vos votes sont effacés au podium.
        </li>
        <li>
          Dans Telegram : votre identifiant et votre nom Telegram. Votre numéro ne nous parvient que
          si vous le partagez avec le bot. Nous n’avons accès ni à vos contacts ni à vos autres
          discussions.
        </li>
        <li>
          Si vous aviez un compte sur notre ancien site : son nom, son e-mail, son téléphone, son
          solde et son historique.
        </li>
        <li>Le jeu : vos réponses, leur rapidité, vos résultats et vos progrès.</li>
        <li>
          Les paiements : montants, numéros Mobile Money, ID de transaction, achats et paiements en
          Étoiles. Le SMS par lequel l’opérateur nous annonce un paiement est gardé 90 jours ; celui
          par lequel vous confirmez votre numéro n’est pas gardé.
        </li>
        <li>
          Vos messages et signalements, nos avis des 90 derniers jours, et les dates de vos
          connexions. Votre adresse IP sert à limiter les abus et n’est pas conservée en clair.
        </li>
      </ul>
      <h2>2. Utilisation</h2>
      <p>
        Ces données servent à faire fonctionner le jeu, à tenir votre portefeuille, à vérifier l’âge
        requis, à vous envoyer vos reçus et à repérer la fraude. Les indices de fraude sont examinés
        par une personne : aucune sanction n’est automatique. Seule l’annulation d’un dépôt par
        l’opérateur met d’elle-même les retraits en attente. Les comptes d’une même boîte e-mail
        partagent leur âge, leur pause et leur suspension. Le classement et les résultats des
        concours ne montrent que votre pseudo, ou votre prénom et une initiale, et votre personnage.
        Votre ligue montre aussi votre école, si vous en avez choisi une.
      </p>
      <h2>3. Partage</h2>
      <p>
        Vos données ne sont jamais vendues. Elles ne passent que par nos partenaires techniques :
        l’hébergeur, le service d’e-mail, le service de notifications de votre navigateur si vous
        les activez, les opérateurs Mobile Money, le prestataire pawaPay pour les paiements qui
        passent par lui, et Telegram, où nos administrateurs reçoivent les demandes de dépôt et de
        retrait ainsi que vos messages. Nous les communiquons aux autorités lorsque la loi l’exige.
      </p>
      <h2>4. Cookies</h2>
      <p>
        Nous n’utilisons ni cookie, ni publicité, ni outil de suivi. Votre navigateur garde votre
        connexion, le dernier classement, les brouillons de vos formulaires (jamais un mot de passe
        ni un code) et ce que vous utilisez hors connexion. Ces copies sont effacées du téléphone
        quand vous vous déconnectez. Seul le travail qui n’a pas encore pu nous être envoyé y reste,
        à part, jusqu’à votre prochaine connexion ; supprimer votre compte depuis ce téléphone
        l’efface aussi. La liste « Qui joue ? » garde le pseudo et l’identifiant ou l’e-mail de ceux
        qui se passent le téléphone, jusqu’à ce qu’on les en retire.
      </p>
      <h2>5. Sécurité</h2>
      <p>
        Votre mot de passe et votre code de sécurité sont conservés sous une forme qui ne permet pas
        de les relire. Seuls nos administrateurs accèdent aux données, chacun selon son rôle, et
        chacune de leurs modifications est enregistrée.
      </p>
      <h2>6. Vos droits</h2>
      <p>
        Un mineur peut s’entraîner, jouer avec ses amis et préparer son examen sans donner ni e-mail
        ni numéro. Son parent ou son tuteur peut exercer pour lui les droits qui suivent.
      </p>
      <p>
        Dans les paramètres de votre profil, vous pouvez télécharger vos données, les corriger,
        couper les rappels du bot, délier Telegram et supprimer votre compte. Pour exercer vos
        droits d’accès, de rectification ou de suppression, ou retirer votre consentement, vous
        pouvez aussi nous écrire <ContactWays />.
      </p>
      <p>
        Après une suppression, les écritures comptables et les parties sont conservées sans votre
        nom ni votre numéro. Nous gardons aussi, sous une empreinte codée de votre e-mail, de votre
        numéro confirmé ou de votre identifiant Telegram, les essais utilisés, la date de naissance,
        votre limite de mise, toute pause ou suspension, le nombre de parties et de victoires et le
        total des mises du dernier jour et, pendant 90 jours, la liste des questions déjà vues, afin
        qu’une réinscription ne les efface pas. Il en va de même pour un compte Telegram que vous
        déliez. Un nouveau compte ne montre rien de l’historique de l’ancien. Une empreinte codée de
        vos numéros de retrait reste également, pour repérer un numéro qui sert à plusieurs comptes.
      </p>
      <h2>7. Modifications</h2>
      <p>
        Si cette politique change, la nouvelle version est publiée sur cette page, avec sa date. La
        première date du 02 octobre 2025.
      </p>
    </Prose>
  )
}
