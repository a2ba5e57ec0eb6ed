import type { SchoolLevel, SchoolOption } from '@champion/shared/schooling'
import { familyOf, type SubjectFamily } from '@champion/shared/subjects'
import type { Actor } from '../../platform/actor.ts'
import type { Scope } from '../../platform/deps.ts'
import { listSubjects, type Subject } from './packs.ts'

const BY_OPTION: Record<SchoolOption, SubjectFamily[]> = {
  Scientifique: ['maths', 'matter', 'life'],
  'Latin-philo': ['letters', 'world', 'logic'],
  'Pédagogie générale': ['letters', 'world', 'life'],
  'Commerciale et gestion': ['maths', 'logic', 'world'],
  Technique: ['matter', 'maths', 'logic'],
  Autre: [],
}

const YOUNGEST: SubjectFamily[] = ['logic', 'world', 'life']
const BY_LEVEL: Partial<Record<SchoolLevel, SubjectFamily[]>> = {
  Primaire: YOUNGEST,
  '7e': YOUNGEST,
  '8e': YOUNGEST,
  // The Examen d'État opens with general culture, whatever the option.
  '4e des humanités': ['world', 'letters'],
  Université: ['logic', 'letters'],
}

/** The subjects that suit the player's option come first, then those of their level. */
export async function suggestSubjects(
  scope: Scope,
  actor: Actor | null,
): Promise<(Subject & { isSuggested: boolean })[]> {
  const player =
    actor &&
    (await scope.db.user.findUnique({
      where: { id: actor.userId },
      select: { schoolLevel: true, schoolOption: true },
    }))
  const families = [
    ...(BY_OPTION[player?.schoolOption as SchoolOption] ?? []),
    ...(BY_LEVEL[player?.schoolLevel as SchoolLevel] ?? []),
  ]
  const placeOf = ({ category }: Subject): number =>
    [...families, familyOf(category)].indexOf(familyOf(category))
  return (await listSubjects(scope))
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map((subject) => ({
      ...subject,
      isSuggested: placeOf(subject) < Math.min(3, families.length),
    }))
}
