import { PROVINCES } from '@champion/shared/schooling'
import { type ReactNode, useState } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import type { Me } from '../../api/site.ts'
import { api, trpc } from '../../api/trpc.ts'
import { choicesOf, Input, Select } from '../../ui/fields.tsx'
import { Card } from '../../ui/layout.tsx'
import { useSettled } from '../../ui/use-settled.ts'

function SchoolFields({ me }: { me: Me }): ReactNode {
  const [province, setProvince] = useState(PROVINCES.find((name) => name === me.province))
  const [school, setSchool] = useState(me.school?.name ?? '')
  const search = useSettled(school)
  const { data: found = [] } = trpc.boards.schools.useQuery(
    { province, search },
    { enabled: Boolean(province), placeholderData: (last) => last },
  )
  return (
    <>
      <Select
        label="Province"
        name="province"
        options={choicesOf(PROVINCES, 'Aucune')}
        value={province ?? ''}
        onChange={({ target }) => setProvince(PROVINCES.find((name) => name === target.value))}
      />
      <Input
        label="École (facultatif)"
        name="school"
        optional
        list="schools"
        autoComplete="off"
        maxLength={80}
        disabled={!province}
        value={school}
        onChange={({ target }) => setSchool(target.value)}
        hint="Choisissez-la dans la liste, ou écrivez son nom pour l’y ajouter. Les autres joueurs la verront."
      />
      <datalist id="schools">
        {found.map(({ id, name }) => (
          <option key={id}>{name}</option>
        ))}
      </datalist>
    </>
  )
}

export function SchoolChoice({ me }: { me: Me }): ReactNode {
  const team = [me.school?.name, me.province].filter(Boolean).join(', ')
  return (
    <Card>
      <p>
        {team
          ? `Vous jouez pour : ${team}.`
          : 'Vos XP peuvent compter pour votre école et votre province.'}
      </p>
      <FormButton
        label={team ? 'Changer d’école' : 'Choisir mon école'}
        look={team ? 'soft' : 'primary'}
        submitLabel="Enregistrer"
        done="Enregistré : le classement suit dans une minute"
        send={(read) =>
          api.boards.choose.mutate({
            province: PROVINCES.find((name) => name === read('province')) ?? null,
            school: read('school'),
          })
        }
      >
        <SchoolFields me={me} />
      </FormButton>
    </Card>
  )
}
