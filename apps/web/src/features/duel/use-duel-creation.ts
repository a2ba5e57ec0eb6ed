import { api, type Inputs } from '../../api/trpc.ts'
import { type Creation, useCreation } from '../together/use-creation.ts'

type NewDuel = Omit<Inputs['duel']['create'], 'requestId'>

export function useDuelCreation(): Creation<NewDuel> {
  return useCreation(
    async (asked: NewDuel, requestId) =>
      `/duel/${(await api.duel.create.mutate({ ...asked, requestId })).code}`,
    { toastsError: true },
  )
}
