import { type Outputs, trpc } from '../../api/trpc.ts'

/** As the desk's frame last read it. */
export function useWorkload(): Outputs['admin']['dashboard']['workload'] | undefined {
  return trpc.admin.dashboard.workload.useQuery(undefined, { refetchOnMount: false }).data
}

export const useIsOwner = (): boolean => useWorkload()?.role === 'owner'
