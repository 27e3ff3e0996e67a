filing: release_schedule
matter: merchant account
matters: merchant accounts
figure: sum to release
prefix: MA
today: 2026-05-21
desk: settlements
register: escrow_register
parties: [Ceramics, Cycles, Audio, Vintage, Outfitters, Prints]
extras: [gift card scheme, instalment plan, export cover]
job: stock inspection
remarks:
  - "{name} has changed carrier, and its tracking numbers now look different."
  - A buyer withdrew a complaint after the parcel turned up next door.
  - Their dispute rate is well inside what the marketplace allows.
  - "{contact} asked why payouts do not run at weekends."
  - Their proof of address was renewed at the yearly identity check.
  - They have been reminded to photograph parcels before dispatch.
large: {matters: {outlier: 3, revised: 2, late: 2}}
