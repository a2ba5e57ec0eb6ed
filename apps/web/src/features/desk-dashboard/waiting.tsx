import { countOf } from '@champion/shared/text'
import {
  ArrowDownToLine,
  ArrowUpFromLine,
  Flag,
  Mail,
  PackageOpen,
  Undo2,
  UserRoundX,
} from 'lucide-react'
import type { ReactNode } from 'react'
import { trpc } from '../../api/trpc.ts'
import { Grid } from '../../ui/layout.tsx'
import { Tile } from '../../ui/tile.tsx'
import { useWorkload } from '../desk/use-workload.ts'

const QUEUES = [
  ['withdrawals', 'retraits', 'retrait', ArrowUpFromLine],
  ['deposits', 'depots', 'dépôt', ArrowDownToLine],
  ['messages', 'messages', 'message', Mail],
  ['reports', 'signalements', 'signalement', Flag],
  ['names', 'noms', 'nom', UserRoundX],
  ['oldSite', 'reprise', 'dossier', PackageOpen],
] as const

/** On a phone, most of the menu and its counts are out of sight. */
export function Waiting(): ReactNode {
  const workload = useWorkload()
  const tiles = QUEUES.flatMap(([queue, path, noun, icon]) =>
    workload?.[queue]
      ? [
          <Tile
            key={queue}
            to={`/admin/${path}`}
            icon={icon}
            tone="warn"
            title={countOf(workload[queue], noun)}
            text="À traiter"
          />,
        ]
      : [],
  )
  const disputed = trpc.admin.deposits.disputed.useQuery().data?.length
  if (disputed) {
    const title = countOf(disputed, 'dépôt peut-être annulé', 'dépôts peut-être annulés')
    tiles.unshift(
      <Tile
        key="disputed"
        to="/admin/depots"
        icon={Undo2}
        tone="warn"
        title={title}
        text="À vérifier"
      />,
    )
  }
  return tiles.length > 0 && <Grid>{tiles}</Grid>
}
