import type { OldTable } from './old-site.ts'

const ACCOUNT_COLUMNS = ['encrypted_password', 'email_confirmed_at', 'raw_user_meta_data']

/** The table that an export comes from, by its columns alone. Any but the telling ones may be absent. */
export function tableWith(columns: readonly string[]): OldTable | null {
  const has = (...names: string[]): boolean => names.some((name) => columns.includes(name))
  if (has('user_id')) {
    if (has('phone_number')) return 'withdrawal_requests'
    if (has('type', 'description')) return 'transactions'
    if (has('amount')) return has('status') ? 'withdrawal_requests' : 'transactions'
    return null
  }
  if (has('question')) return 'quizzes'
  if (has('title')) return has('price') && !has('features') ? 'livres' : 'formations'
  if (!has('id')) return null
  if (has(...ACCOUNT_COLUMNS)) return 'users'
  if (has('wallet_balance', 'free_quizzes_left', 'full_name')) return 'profiles'
  return has('email') ? 'users' : null
}
