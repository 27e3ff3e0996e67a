filing: quota_return
matter: integration
matters: integrations
figure: call volume
unit: calls
between: [40000, 400000]
prefix: IN
today: 2026-05-21
desk: api gateway
register: metering_register
parties: [Theatres, Arenas, Festivals, Cinemas, Museums, Tours]
extras: [webhook relay, bulk export, staging key]
job: load test
remarks:
  - "{name} still pins the old client library, and has been nudged."
  - Their retries have no back-off, which showed during the last outage.
  - "{contact} reported a typo in the reference pages, now mended."
  - Their signing key was rotated without a hitch.
  - They asked for an example of paging in another language.
  - The contract tests against their sandbox pass.
large: {matters: {late: 3, revised: 2, added: 2}, chain: 6}
