export const COURSE_PRICE = 2000

export interface FallbackItem {
  /** Names its content among the demo files. */
  slug: string
  kind: 'course' | 'book'
  title: string
  description: string
  category: string
  features: string[]
  price: number
}

/** Shown, and not for sale, when the catalogue is empty or fails to load. Demo mode sells them. */
export const FALLBACK_ITEMS: FallbackItem[] = [
  {
    slug: 'equations',
    kind: 'course',
    title: 'Les équations du second degré',
    description: 'Une méthode sûre pour résoudre, factoriser et vérifier, comme à l’Examen d’État.',
    category: 'Mathématiques',
    features: ['Le discriminant pas à pas', 'Somme et produit des racines', 'Exercices corrigés'],
    price: COURSE_PRICE,
  },
  {
    slug: 'electricite',
    kind: 'course',
    title: 'L’électricité sans peur',
    description: 'Tension, courant et puissance, expliqués avec les appareils de la maison.',
    category: 'Sciences physiques',
    features: ['La loi d’Ohm', 'Série et parallèle', 'Calculer une consommation'],
    price: COURSE_PRICE,
  },
  {
    slug: 'dissertation',
    kind: 'course',
    title: 'Réussir sa dissertation',
    description: 'Du sujet à la conclusion : construire une copie claire et convaincante.',
    category: 'Français',
    features: ['Analyser le sujet', 'Bâtir un plan', 'Introduire et conclure'],
    price: COURSE_PRICE,
  },
  {
    slug: 'methode',
    kind: 'book',
    title: 'Réviser pour l’Examen d’État',
    description: 'Un petit guide pour organiser ses semaines de révision et retenir durablement.',
    category: 'Méthode',
    features: [],
    price: 5000,
  },
  {
    slug: 'enigmes',
    kind: 'book',
    title: 'Énigmes du fleuve',
    description:
      'Des problèmes de logique à résoudre de Kisangani à Kinshasa, avec leurs solutions.',
    category: 'Logique',
    features: [],
    price: 7500,
  },
]
