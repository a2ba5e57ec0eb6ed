/** The public pages, which the server renders and search engines may list. */
export const DESCRIPTIONS: Record<string, string> = {
  '/': 'Cinq questions, quinze secondes chacune et des gains en francs congolais. Le quiz des élèves et étudiants de la RDC, avec un entraînement gratuit.',
  '/quiz':
    'Répondez à cinq questions chronométrées et remportez le gain du sans-faute. Des parties d’essai sont offertes à l’inscription.',
  '/concours':
    'Chaque samedi à 16 h, heure de Kinshasa : cinq questions, une seule tentative et des gains pour les meilleurs.',
  '/formations':
    'Des cours courts et clairs pour préparer l’Examen d’État, à lire sur votre téléphone, même hors connexion.',
  '/livres': 'Des livres numériques pour élèves et étudiants, à télécharger en PDF ou en EPUB.',
  '/epreuves': 'Préparez l’Examen d’État avec des épreuves blanches gratuites et corrigées.',
  '/classement':
    'Les meilleurs joueurs de la semaine et de tous les temps : un point par bonne réponse.',
  '/contact': 'Une question ou un souci de paiement ? Écrivez à l’équipe de Champion Quiz.',
  '/enseignants':
    'Une classe, des quiz en direct et des devoirs corrigés, gratuitement et sans e-mail pour vos élèves.',
  '/faq': 'Essais gratuits, gains, matières, retraits : tout ce qu’il faut savoir avant de jouer.',
  '/termes-et-conditions':
    'Les règles des parties, du concours, des gains et des paiements sur Champion Quiz.',
  '/politique-confidentialite': 'Les données que Champion Quiz collecte, leur usage et vos droits.',
}

/** What a chat shows under a link to another page. */
export const PREVIEWS: Record<string, string> = {
  '/entrainement/:category':
    'Sauras-tu faire mieux ? Réponds tout de suite, gratuitement et sans inscription.',
  '/defi':
    'Cinq questions, les mêmes pour tous. Réponds tout de suite, gratuitement et sans inscription.',
  '/duel/:code':
    'Cinq questions, les mêmes pour tous. Qui fera le mieux ? Gratuit, sans inscription.',
  '/salle/:code': 'Un quiz en direct : un nom suffit pour entrer.',
}
