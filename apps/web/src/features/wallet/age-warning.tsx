import { ageOn, dayOf } from '@champion/shared/time'
import { type ReactNode, useState } from 'react'
import { useMe, useSite } from '../../api/site.ts'
import { Notice } from '../../ui/feedback.tsx'

/** Said before any money is sent, since the birth date is asked only at the first stake. */
export function AgeWarning(): ReactNode {
  const { minimumAge } = useSite()
  const birthDate = useMe()?.birthDate
  const [today] = useState(() => dayOf(new Date()))
  if (birthDate && ageOn(today, birthDate) >= minimumAge) return null
  return <Notice>Avant {minimumAge} ans, un dépôt ne sert qu’aux formations et aux livres.</Notice>
}
