import { type ComponentType, lazy } from 'react'
import { parse } from 'regexparam'

export interface RouteSpec {
  path: string
  /** Its file under pages/. */
  page: string
  title: string
  /** Set on public pages, which the server renders and search engines may list. */
  description?: string
  /** What a chat shows under a link to it, when that is not the description. */
  preview?: string
  /** A visitor who plays there becomes a guest. */
  makesGuest?: true
  /** With `any`, a guest or a free account is let in too. */
  needsSignIn?: true | 'any'
  /** Its code is not even downloaded for anyone else. */
  needsAdmin?: boolean
}

export const NOT_FOUND: RouteSpec = { path: '*', page: 'not-found', title: 'Page introuvable' }

export const ROUTES: RouteSpec[] = [
  {
    path: '/',
    page: 'home',
    title: 'Deviens un Champion du Quiz',
    description:
      'Cinq questions, quinze secondes chacune et des gains en francs congolais. Le quiz des élèves et étudiants de la RDC, avec un entraînement gratuit.',
  },
  {
    path: '/quiz',
    page: 'quiz',
    title: 'Quiz',
    description:
      'Répondez à cinq questions chronométrées et remportez le gain du sans-faute. Des parties d’essai sont offertes à l’inscription.',
  },
  {
    path: '/concours',
    page: 'contest',
    title: 'Concours',
    description:
      'Chaque samedi à 16 h, heure de Kinshasa : cinq questions, une seule tentative et des gains pour les meilleurs.',
  },
  {
    path: '/formations',
    page: 'courses',
    title: 'Formations',
    description:
      'Des cours courts et clairs pour préparer l’Examen d’État, à lire sur votre téléphone, même hors connexion.',
  },
  {
    path: '/livres',
    page: 'books',
    title: 'Livres',
    description: 'Des livres numériques pour élèves et étudiants, à télécharger en PDF ou en EPUB.',
  },
  {
    path: '/epreuves',
    page: 'papers',
    title: 'Épreuves blanches',
    description: 'Préparez l’Examen d’État avec des épreuves blanches gratuites et corrigées.',
  },
  {
    path: '/classement',
    page: 'ranking',
    title: 'Classement',
    description:
      'Les meilleurs joueurs de la semaine et de tous les temps : un point par bonne réponse.',
  },
  {
    path: '/contact',
    page: 'contact',
    title: 'Contact',
    description: 'Une question ou un souci de paiement ? Écrivez à l’équipe de Champion Quiz.',
  },
  {
    path: '/faq',
    page: 'faq',
    title: 'Questions fréquentes',
    description:
      'Essais gratuits, gains, matières, retraits : tout ce qu’il faut savoir avant de jouer.',
  },
  {
    path: '/termes-et-conditions',
    page: 'terms',
    title: 'Termes et conditions',
    description:
      'Les règles des parties, du concours, des gains et des paiements sur Champion Quiz.',
  },
  {
    path: '/politique-confidentialite',
    page: 'privacy',
    title: 'Politique de confidentialité',
    description: 'Les données que Champion Quiz collecte, leur usage et vos droits.',
  },
  { path: '/login', page: 'login', title: 'Connexion' },
  { path: '/register', page: 'register', title: 'Inscription' },
  { path: '/confirmer-email', page: 'confirm-email', title: 'Confirmation de l’e-mail' },
  { path: '/mot-de-passe-oublie', page: 'forgot-password', title: 'Mot de passe oublié' },
  { path: '/nouveau-mot-de-passe', page: 'new-password', title: 'Nouveau mot de passe' },
  { path: '/invitation', page: 'invitation', title: 'Rejoindre l’équipe' },
  { path: '/conversation/:id', page: 'conversation', title: 'Conversation' },
  { path: '/payment', page: 'payment', title: 'Paiement' },
  { path: '/withdrawal', page: 'withdrawal', title: 'Retrait', needsSignIn: true },
  { path: '/profil', page: 'profile', title: 'Profil', needsSignIn: 'any' },
  { path: '/lier', page: 'link', title: 'Relier mes comptes', needsSignIn: true },
  { path: '/bibliotheque', page: 'library', title: 'Ma bibliothèque', needsSignIn: true },
  { path: '/bibliotheque/:courseId', page: 'course', title: 'Ma formation', needsSignIn: true },
  { path: '/correction/:kind/:playId', page: 'review', title: 'Correction', needsSignIn: true },
  { path: '/entrainement', page: 'practice', title: 'Entraînement' },
  {
    path: '/entrainement/:category',
    page: 'practice-session',
    title: 'Entraînement',
    makesGuest: true,
    preview: 'Sauras-tu faire mieux ? Réponds tout de suite, gratuitement et sans inscription.',
  },
  {
    path: '/chapitre/:category/:chapter',
    page: 'practice-session',
    title: 'Entraînement',
    needsSignIn: 'any',
  },
  { path: '/exetat', page: 'exam', title: 'Mon EXETAT' },
  { path: '/epreuves/:id', page: 'paper', title: 'Épreuve blanche' },
  { path: '/copie/:id', page: 'sitting', title: 'Ma copie' },
  { path: '/catalogue/:id', page: 'item', title: 'Catalogue' },
  { path: '/revision', page: 'practice-session', title: 'Réviser mes erreurs', needsSignIn: 'any' },
  {
    path: '/defi',
    page: 'challenge',
    title: 'Défi du jour',
    makesGuest: true,
    preview:
      'Cinq questions, les mêmes pour tous. Réponds tout de suite, gratuitement et sans inscription.',
  },
  { path: '/ensemble', page: 'together', title: 'Jouer ensemble' },
  {
    path: '/duel/:code',
    page: 'duel',
    title: 'Duel',
    preview: 'Cinq questions, les mêmes pour tous. Qui fera le mieux ? Gratuit, sans inscription.',
  },
  { path: '/salle', page: 'new-room', title: 'Ouvrir une salle' },
  {
    path: '/salle/:code',
    page: 'room',
    title: 'Salle en direct',
    preview: 'Un quiz en direct : un nom suffit pour entrer.',
  },
  { path: '/questionnaires/nouveau', page: 'set-editor', title: 'Nouveau questionnaire' },
  { path: '/questionnaires/:id', page: 'set', title: 'Questionnaire', needsSignIn: 'any' },
  {
    path: '/questionnaires/:id/modifier',
    page: 'set-editor',
    title: 'Modifier',
    needsSignIn: 'any',
  },
  { path: '/questionnaire/:code', page: 'set', title: 'Questionnaire partagé' },
  { path: '/classe/:code', page: 'classroom', title: 'Classe' },
  { path: '/devoir/:id', page: 'homework', title: 'Devoir', needsSignIn: 'any' },
  { path: '/resultats/:kind/:key', page: 'results', title: 'Résultats', needsSignIn: 'any' },
  { path: '/ligue', page: 'league', title: 'Ligue' },
  { path: '/progression', page: 'progress', title: 'Ma progression' },
  { path: '/messages', page: 'inbox', title: 'Messages', needsSignIn: 'any' },
  { path: '/qui-joue', page: 'who-plays', title: 'Qui joue ?' },
  { path: '/garder', page: 'keep', title: 'Garder ma progression', needsSignIn: 'any' },
  { path: '/code-de-secours', page: 'recover', title: 'Code de secours' },
  {
    path: '/admin/*?',
    page: 'admin',
    title: 'Administration',
    needsSignIn: true,
    needsAdmin: true,
  },
]

const loaders = import.meta.glob<{ default: ComponentType }>('../pages/*.tsx')
const components = new Map<string, ComponentType>()

function load({ page }: RouteSpec): Promise<{ default: ComponentType }> {
  return (
    loaders[`../pages/${page}.tsx`]?.() ?? Promise.reject(new Error(`pages/${page}.tsx is missing`))
  )
}

export function findRoute(path: string): RouteSpec {
  return ROUTES.find((route) => parse(route.path).pattern.test(path)) ?? NOT_FOUND
}

export function titleOf({ title }: RouteSpec): string {
  return `${title} · Champion Quiz`
}

/** Loads a page ahead of its first render, which then needs no spinner. */
export async function preloadPage(route: RouteSpec): Promise<void> {
  if (!route.needsAdmin) components.set(route.page, (await load(route)).default)
}

export function pageComponent(route: RouteSpec): ComponentType {
  const component =
    components.get(route.page) ??
    lazy(() =>
      load(route).catch((error: unknown) => {
        // So that the next visit tries again.
        setTimeout(() => components.delete(route.page), 1000)
        throw error
      }),
    )
  components.set(route.page, component)
  return component
}
