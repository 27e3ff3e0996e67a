filing: true_up_return
matter: licence
matters: licences
figure: true-up charge
prefix: LC
today: 2025-10-16
desk: asset management
register: licence_register
parties: [Software, Systems, Analytics, Telematics, Cloud, Labs]
extras: [premium support plan, sandbox tenancy, training package]
job: usage audit
remarks:
  - "{name} has announced a new edition, and says that ours is supported for years yet."
  - Their account manager pressed for an early renewal, and was put off.
  - The depots report that the mobile client is slow in the mornings.
  - The source code escrow certificate has been renewed.
  - "{contact} sent a revised list of subprocessors, with nothing of note."
  - A few dormant logins were found and switched off.
large: {matters: {contracted: 3, capped: 2, outside: 2}, words: 60000}
