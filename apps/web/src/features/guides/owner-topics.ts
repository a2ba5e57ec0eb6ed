import type { Topic } from './guide.tsx'

export const OWNER_TOPICS: Topic[] = [
  {
    title: 'Avant d’ouvrir',
    steps: [
      'Suivez la liste du tableau de bord : chaque étape se coche d’elle-même.',
      'Lisez les termes et la politique de confidentialité : ils parlent en votre nom.',
      'Les jeux payants, les mineurs et les soldes retirables sont réglementés. Prenez conseil avant d’accepter de l’argent réel.',
      'Dans « Économie », vérifiez que vos prix ne vous font pas perdre d’argent.',
    ],
    link: ['/admin', 'Tableau de bord'],
  },
  {
    title: 'Créditer un dépôt, sous 24 heures',
    steps: [
      'Ne vous fiez qu’à vos propres SMS ou à votre relevé, jamais à une capture d’écran du joueur.',
      '« Créditer » demande le montant réellement reçu. Ne créditez jamais des dollars comme des francs.',
      'Si deux joueurs déclarent le même ID, créditez celui dont le numéro figure sur votre relevé, et rejetez l’autre.',
      'Pour en traiter beaucoup, collez vos SMS dans « Rapprocher ». Collez-les tous : c’est ainsi que les annulations sont repérées.',
    ],
    link: ['/admin/depots', 'Dépôts'],
  },
  {
    title: 'Réparer un dépôt',
    steps: [
      'Cherchez-le par son ID. « Corriger » change son montant, et « Annuler le crédit » le reprend.',
      'Si l’opérateur l’a peut-être annulé, vérifiez votre relevé. Si l’argent y est toujours, touchez « Écarter l’alerte ».',
      'Si le joueur a un retrait en attente et un solde trop bas, rejetez d’abord ce retrait.',
      'L’ajustement de solde sert à un geste ou à une pénalité, pas à réparer un dépôt.',
    ],
    link: ['/admin/depots', 'Dépôts'],
  },
  {
    title: 'Payer un retrait, sous 48 heures',
    steps: [
      'Lisez ses alertes, puis touchez « Prendre en charge » : personne d’autre ne peut plus le payer ni l’annuler.',
      'Envoyez l’argent, puis touchez « Marquer payé » et donnez la référence du transfert. C’est définitif.',
      '« Rejeter » rend l’argent au joueur. Avant de « Libérer » le retrait d’un collègue, assurez-vous qu’il n’a rien envoyé.',
      'Les pages « SMS » et « pawaPay » peuvent faire ce travail à votre place.',
    ],
    link: ['/admin/retraits', 'Retraits'],
  },
  {
    title: 'Les questions',
    steps: [
      'Celles de départ sont publiques : pour de vrais gains, importez les vôtres. Un aperçu précède tout enregistrement.',
      'Il en faut 25 par concours. Pour les parties à gains, 500 questions font 100 parties par joueur.',
      'Regardez celles marquées « Bonne réponse suspecte », et répondez aux signalements des joueurs.',
    ],
    link: ['/admin/questions', 'Questions'],
  },
  {
    title: 'Le concours',
    steps: [
      'Celui du samedi s’ouvre, se joue et se paie sans vous.',
      'La page « Concours » montre ce qu’il peut vous coûter au plus. Vous pouvez en ajouter un, ou en annuler un : tous les inscrits sont alors remboursés.',
    ],
    link: ['/admin/concours', 'Concours'],
  },
  {
    title: 'Vous faire aider',
    steps: [
      'Un caissier traite les dépôts, les retraits et les messages, sous un plafond par jour. Un rédacteur s’occupe des questions et du catalogue.',
      'Quand un aide s’en va, retirez-le ici, puis du groupe Telegram. S’il connaissait les questions à gains, renouvelez-les.',
      'Le « Journal » dit qui a fait quoi.',
    ],
    link: ['/admin/equipe', 'Équipe'],
  },
  {
    title: 'Chaque semaine',
    steps: [
      'Comparez le « Total dû aux joueurs » avec ce que contiennent vos comptes Mobile Money.',
      'Ouvrez « Envois échoués », et les joueurs « À surveiller ».',
      'Demandez à la personne qui gère le serveur de quand date la dernière sauvegarde.',
    ],
    link: ['/admin', 'Tableau de bord'],
  },
]
