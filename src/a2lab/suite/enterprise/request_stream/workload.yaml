filing: usage_return
matter: data feed
matters: data feeds
figure: warehouse usage
unit: credits
between: [12000, 90000]
prefix: DF
today: 2026-06-04
desk: data platform
register: metering_register
parties: [Orders, Clicks, Stock, Reviews, Parcels, Payments]
extras: [hourly refresh, history backfill, sandbox mirror]
job: schema migration
remarks:
  - The feed from {name} arrived late twice, and caught up by itself.
  - A column was renamed upstream, and the view hides the change.
  - "{contact} asked which dashboards still read the old table."
  - The null checks on this feed have been quiet for weeks.
  - Its timestamps are in local time, which the dictionary now says.
  - The retention period was confirmed with the privacy office.
large: {matters: {moved: 3, misfiled: 2, added: 2}, peers: 100}
