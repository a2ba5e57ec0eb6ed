import { LogOut } from 'lucide-react'
import type { ReactNode } from 'react'
import { useHost } from '../../host/use-host.ts'
import { Button } from '../../ui/button.tsx'
import { useSignOut } from './use-sign-out.ts'

export function SignOutButton(): ReactNode {
  const signOut = useSignOut()
  if (useHost().isTelegram) return null
  return (
    <Button look="soft" small onClick={signOut}>
      <LogOut />
      <span>Déconnexion</span>
    </Button>
  )
}
