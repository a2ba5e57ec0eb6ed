import { CalendarDays } from 'lucide-react'
import type { ReactNode } from 'react'
import { Shop } from '../features/catalogue/shop.tsx'
import { PaperList } from '../features/papers/paper-list.tsx'
import { PapersOnPhone } from '../features/papers/paper-parts.tsx'
import { Grid, Page } from '../ui/layout.tsx'
import { Tile } from '../ui/tile.tsx'
export default function PapersPage(): ReactNode {
  return (
    <Page
      title="Épreuves blanches"
      intro="Entraînez-vous comme à l’Examen d’État, même hors connexion, avec un corrigé pour chaque question."
    >
      <Grid>
        <PapersOnPhone />
        <Tile
          to="/exetat"
          icon={CalendarDays}
          tone="warn"
          title="Mon EXETAT"
          text="Mes progrès, et quoi faire aujourd’hui"
        />
      </Grid>
      <PaperList />
      <Shop kind="pack" />
    </Page>
  )
}
