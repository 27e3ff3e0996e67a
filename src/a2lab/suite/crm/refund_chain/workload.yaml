filing: credit_return
matter: customer account
matters: customer accounts
figure: credit due
prefix: CU
today: 2026-06-09
desk: customer credits
register: credit_register
parties: [Retail, Clinics, Hotels, Foods, Motors, Schools]
extras: [loyalty rebate, pallet deposit scheme, trade-in programme]
job: replacement installation
remarks:
  - "{name} returned a unit in the wrong box, which held up the inspection."
  - "{contact} prefers a credit note to a refund to the card."
  - Their last support case was closed with thanks.
  - The courier missed a collection, and apologised to them directly.
  - Their account has two delivery addresses, and both are right.
  - They asked for the returns form in larger type.
large: {matters: {capped: 3, late: 2}, chain: 8}
