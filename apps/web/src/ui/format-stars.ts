import { countOf } from '@champion/shared/text'

export const formatStars = (count: number): string => countOf(count, 'Étoile')
