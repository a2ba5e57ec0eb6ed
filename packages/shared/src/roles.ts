export const HELPER_ROLES = ['cashier', 'editor'] as const
export type HelperRole = (typeof HELPER_ROLES)[number]
export type Role = 'owner' | HelperRole

export const ROLE_NAMES: Record<Role, string> = {
  owner: 'Propriétaire',
  cashier: 'Caisse',
  editor: 'Rédaction',
}

export const ROLE_DUTIES: Record<HelperRole, string> = {
  cashier: 'les dépôts, les retraits et les messages',
  editor: 'les questions, les épreuves et le catalogue',
}

export const DEFAULT_DAILY_CAP = 200_000

/** The first is where the desk opens. */
export const SCREENS_OF: Record<HelperRole, [string, ...string[]]> = {
  cashier: ['/admin/retraits', '/admin/depots', '/admin/messages'],
  editor: ['/admin/questions', '/admin/epreuves', '/admin/catalogue'],
}

/** For menus and for choosing whom to alert. Each procedure has its own guard. */
export function mayOpen(role: Role, path: string): boolean {
  return role === 'owner' || SCREENS_OF[role].some((screen) => path.startsWith(screen))
}
