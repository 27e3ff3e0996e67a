filing: service_charge_return
matter: tenancy
matters: tenancies
figure: service charge
prefix: TN
today: 2026-05-21
desk: property accounts
register: landlord_ledger
parties: [Bakery, Dental, Studios, Opticians, Books, Fitness]
extras: [car park licence, signage licence, storage cage, roof aerial licence]
job: schedule of condition
remarks:
  - The landlord's surveyor inspected the common parts, and {contact} went round with him.
  - "{name} asked whether it may sublet a room, and was sent the alienation clause."
  - The rent review memorandum has been signed and put with the deeds.
  - The lift at their building was out for a week, and {contact} has reserved their position.
  - A licence for alterations is being drawn up for their new partition.
  - The Land Registry has at last noted the lease against the freehold.
large: {matters: {contracted: 2, split: 2}, words: 60000}
