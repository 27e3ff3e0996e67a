filing: contract_return
matter: service contract
matters: service contracts
figure: service fee
prefix: SC
today: 2026-04-09
desk: vendor management
register: contract_register
parties: [Hosting, Networks, Refrigeration, Couriers, Payments, Security]
extras: [standby cover, weekend call-out plan, spares holding]
job: failover drill
remarks:
  - "{name} met its availability target, with one short outage at night."
  - Their monthly service report came late and in a new layout.
  - The escalation list was tested, and one number was dead.
  - "{contact} wants to move the maintenance window to Sundays."
  - The stores say that their engineers are prompt and tidy.
  - The exit plan has been reviewed and needs no change.
large: {matters: {contracted: 2, outside: 2, revised: 2}}
