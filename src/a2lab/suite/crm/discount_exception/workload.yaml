filing: rebate_return
matter: deal
matters: deals
figure: volume rebate
prefix: DL
today: 2026-05-21
desk: sales operations
register: bookings_register
parties: [Retail, Logistics, Health, Media, Energy, Foods]
extras: [partner incentive, launch allowance, referral scheme]
job: onboarding workshop
remarks:
  - The opportunity for {name} was at the wrong stage in the CRM, and has been corrected.
  - "{contact} has agreed to be a reference customer."
  - A competitor has been calling on them, so far without effect.
  - Their purchasing team now wants quotes through its own portal.
  - The account executive has changed, and the handover call went well.
  - They are trying the reporting module in one department.
large: {matters: {capped: 2, moved: 2, twin: 2}, chain: 6}
