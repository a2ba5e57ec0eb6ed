export const SMS_SECRET = 'secret-du-telephone-transfert'

/** In the manner of the few public samples. None of these is a real operator's text. */
export const receipt = (id: string, amount: number, balance: number | null, from = '812345678') =>
  `Trans. ID: ${id} Vous avez recu ${amount}.0000 CDF de ${from} MBUYI.` +
  (balance === null ? '' : ` Votre solde est de ${balance}.0000 CDF`)

export const transfer = (
  id: string,
  amount: number,
  fee: number,
  balance: number,
  to = '0812345678',
) =>
  `Vous avez envoye ${amount} FC a ${to}. Frais : ${fee} FC. Solde : ${balance} FC. Transaction ID: ${id}.`

export const reversal = (id: string, amount: number, balance: number) =>
  `Annulation de la transaction ${id} de ${amount} CDF. Votre solde est de ${balance} CDF`

/** As the app that sends a bearer token posts it. */
export const forwarded = (text: string, from: string, sentAt: Date) => ({
  method: 'POST',
  headers: { Authorization: `Bearer ${SMS_SECRET}` },
  body: JSON.stringify({ from, text, sentStamp: sentAt.getTime(), sim: 'sim1' }),
})
