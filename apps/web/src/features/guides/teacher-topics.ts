import type { Topic } from './guide.tsx'

export const TEACHER_TOPICS: Topic[] = [
  {
    title: '1. Créez votre classe',
    steps: [
      'Il vous faut un compte gratuit : un identifiant et un mot de passe suffisent.',
      'Dans « Jouer ensemble », sous « Mes classes », touchez « Créer une classe », puis écrivez son code au tableau.',
      'Vos élèves ouvrent « Jouer ensemble », tapent ce code et donnent leur nom. Il ne leur faut ni e-mail ni argent.',
      'S’ils se partagent un téléphone, chacun passe par « Qui joue ? ».',
    ],
    link: ['/ensemble', 'Jouer ensemble'],
  },
  {
    title: '2. Préparez vos questions',
    steps: [
      'Écrivez-les sur votre téléphone, collez un devoir déjà tapé, ou choisissez un fichier Word ou Excel.',
      'Vous pouvez aussi partir d’une de nos matières, sans rien écrire.',
      '« Imprimer » donne le sujet, puis son corrigé sur une autre page.',
      'Le lien de partage montre les réponses : réservez-le à vos collègues.',
    ],
    link: ['/questionnaires/nouveau', 'Nouveau questionnaire'],
  },
  {
    title: '3. Jouez en classe',
    steps: [
      'Ouvrez une salle, et donnez son code. Une équipe peut jouer sur un seul téléphone.',
      'C’est vous qui passez d’une question à l’autre. Votre écran peut être projeté : il ne montre pas la réponse à l’avance.',
      'Si le réseau est faible, ne mettez pas de limite de temps.',
    ],
    link: ['/salle', 'Ouvrir une salle'],
  },
  {
    title: '4. Donnez un devoir',
    steps: [
      'Dans votre classe, touchez « Donner un devoir », puis choisissez les questions et la date limite.',
      'Une fois téléchargé, il se fait sans réseau, et part au retour de la connexion.',
      'Seule la première copie compte. L’élève voit ensuite le corrigé, et peut le montrer à d’autres : n’en faites pas un examen noté.',
    ],
    link: ['/ensemble', 'Mes classes'],
  },
  {
    title: '5. Lisez les résultats',
    steps: [
      'Vous voyez le score de chaque élève, ceux qui n’ont rien rendu, et l’erreur la plus fréquente à chaque question.',
      'Un bouton fait un nouveau questionnaire des questions manquées ; un autre exporte les notes pour un tableur.',
      'Vous ne voyez que le travail fait pour votre classe.',
    ],
    link: ['/ensemble', 'Mes classes'],
  },
]
