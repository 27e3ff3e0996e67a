filing: compute_return
matter: pipeline
matters: pipelines
figure: compute usage
unit: credits
prefix: PL
today: 2025-10-16
desk: build farm
register: scheduler_register
parties: [Tills, Rotas, Menus, Deliveries, Loyalty, Waste]
extras: [nightly rebuild, preview environment, snapshot archive]
job: full backfill
remarks:
  - A flaky test in {name} was traced to the clock, and mended.
  - "{contact} wants the build to fail sooner when a source is empty."
  - Its runbook was brought up to date after the last incident.
  - The base image was upgraded, and nothing broke.
  - Two of its models are no longer read by anything.
  - Its alerts now go to the team's channel and not to one person.
large: {matters: {unlisted: 2, partial: 3, capped: 2}, chain: 7}
