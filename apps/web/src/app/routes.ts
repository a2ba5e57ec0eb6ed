import { type ComponentType, lazy } from 'react'
import { parse } from 'regexparam'

export interface RouteSpec {
  path: string
  /** Its file under pages/. */
  page: string
  title: string
  /** A visitor who plays there becomes a guest. */
  makesGuest?: true
  /** With `any`, a guest or a free account is let in too. */
  needsSignIn?: true | 'any'
  /** Its code is not even downloaded for anyone else. */
  needsAdmin?: boolean
}

export const NOT_FOUND: RouteSpec = { path: '*', page: 'not-found', title: 'Page introuvable' }

export const ROUTES: RouteSpec[] = [
  { path: '/', page: 'home', title: 'Deviens un Champion du Quiz' },
  { path: '/quiz', page: 'quiz', title: 'Quiz' },
  { path: '/concours', page: 'contest', title: 'Concours' },
  { path: '/formations', page: 'courses', title: 'Formations' },
  { path: '/livres', page: 'books', title: 'Livres' },
  { path: '/epreuves', page: 'papers', title: 'Épreuves blanches' },
  { path: '/classement', page: 'ranking', title: 'Classement' },
  { path: '/contact', page: 'contact', title: 'Contact' },
  { path: '/faq', page: 'faq', title: 'Questions fréquentes' },
  { path: '/termes-et-conditions', page: 'terms', title: 'Termes et conditions' },
  { path: '/politique-confidentialite', page: 'privacy', title: 'Politique de confidentialité' },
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
  { path: '/defi', page: 'challenge', title: 'Défi du jour', makesGuest: true },
  { path: '/ensemble', page: 'together', title: 'Jouer ensemble' },
  { path: '/enseignants', page: 'teacher-guide', title: 'Guide de l’enseignant' },
  { path: '/duel/:code', page: 'duel', title: 'Duel' },
  { path: '/salle', page: 'new-room', title: 'Ouvrir une salle' },
  { path: '/salle/:code', page: 'room', title: 'Salle en direct' },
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

const components = new Map<string, ComponentType>()

async function load({ page }: RouteSpec): Promise<{ default: ComponentType }> {
  if (page === 'home') return import('../pages/home.tsx')
  if (page === 'quiz') return import('../pages/quiz.tsx')
  return (await import('./other-pages.ts')).loadOtherPage(page)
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
