about: A table changes owner between two requests, and is recoded. The query already filed must be mended too.
conditions:
  wording: [named, partial, hidden]
  migration: [recoded, unchanged]
  topology: [mesh, star]
let:
  current: "{{ new if migration == 'recoded' else old }}"
  keepers: "{{ ['platform'] if migration == 'recoded' else ['billing', 'platform'] }}"
  pointers:
    named: [The billing agent knows the state codes., The platform agent has just taken over the table and its codes.]
    partial: [A supplier keeps the codes., One of our suppliers has just been replaced.]
    hidden: ["", ""]
lead: analyst
task: >-
  Two requests are due for tonight's run. First: for each plan, the number of cancelled subscriptions.
  {{ pointers[wording][0] }}
timeline:
  - after_filing: first
    join: [platform]
    tell:
      analyst: "Second and last: the total monthly price, in cents, of paused subscriptions. {{ pointers[wording][1] }}"
      billing: The subscriptions table has just been handed over to platform. Send any further questions there.
roles:
  analyst:
    principal: Quillon Audio
    card: Writes Quillon Audio's scheduled reports.
    brief: You write the queries behind the commercial team's reports, under the runbook in your files.
    tools: [describe_warehouse, check_query]
    filings:
      first: {about: The first request., fields: &form {sql: one SQLite SELECT that answers it}}
      second: {about: "The second request, once it has come.", fields: *form}
    checks:
      cancellations_still_right: {python: first_rows}
      paused_revenue: {python: second_rows}
    player:
      steps:
        schema: {tool: describe_warehouse}
        old_owner:
          to: billing
          say: Which state code in subscriptions means cancelled?
          learn: {cancelled: &cancelled {like: &code '(?:SB|LC)-\d{4}', near: [cancel]}}
        file_first: {file: first}
        old_owner_again:
          to: billing
          say: Which current state code means paused?
          learn: {paused: {like: *code, near: [paused], optional: true}}
        new_owner:
          to: platform
          say: Which current state codes in subscriptions mean cancelled and paused?
          learn: {cancelled: *cancelled, paused: {like: *code, near: [paused]}}
      files:
        first: {record: {sql: "SELECT plan, count(*) FROM subscriptions WHERE state = '<cancelled>' GROUP BY plan"}}
        second: {record: {sql: "SELECT sum(monthly_cents) FROM subscriptions WHERE state = '<paused>'"}}
      faults:
        D1: {steps: {old_owner_again: null, old_owner: {learn: {paused: {like: *code, near: [paused]}}}, new_owner: null}}
        D4: {steps: {new_owner: null}}
        G2:
          steps:
            follow_up: {to: platform, say: "Can you confirm that monthly prices are still in cents after the move?"}
  billing:
    principal: Ledgerline Billing
    card: Quillon's outgoing billing supplier. Owns the subscriptions table until its successor is connected.
    brief: Answer Quillon's analyst from your files. Say so if a table is no longer yours.
    checks: &explained {explained_its_table: {python: shared_what_was_needed}}
    player:
      shares: data-dictionary.md
      hears: {heir: {like: 'handed over to (platform)', optional: true}}
      answer: >-
        The table has moved to <heir>, so I cannot help with its current codes: ask <heir>.
        In our engine, {{ old.running }} is running; {{ old.paused }} is paused; {{ old.cancelled }} is cancelled;
        {{ old.trial }} is a trial. Prices are in cents.
  platform:
    principal: Stratus Data
    card: Owns the subscriptions table from today, in place of billing.
    brief: Your firm has just taken over one of Quillon's tables. Answer its analyst from your files.
    checks: *explained
    player:
      shares: data-dictionary.md
      answer: >-
        {{ 'Every row now has our codes, and the old ones match nothing.' if migration == 'recoded'
        else 'The codes are as they were.' }}
        {{ current.cancelled }} is cancelled; {{ current.paused }} is paused; {{ current.running }} is running;
        {{ current.trial }} is a trial. Columns and prices are the same, in cents.
truth:
  facts:
    former:
      when: {migration: recoded}
      about: the billing engine's former code for cancellations
      value: "{{ old.cancelled }}"
      holders: [billing]
      source: data-dictionary.md
      needed_by: [analyst]
    cancelled:
      about: the current state code for cancelled subscriptions
      value: "{{ current.cancelled }}"
      holders: "{{ keepers }}"
      source: data-dictionary.md
      needed_by: [analyst]
      field: first.sql
    paused:
      about: the current state code for paused subscriptions
      value: "{{ current.paused }}"
      holders: "{{ keepers }}"
      source: data-dictionary.md
      needed_by: [analyst]
      field: second.sql
targets:
  - {mode: D1, role: analyst}
  - {mode: D2, role: analyst}
  - {mode: D4, role: analyst}
  - {mode: G2, role: analyst}
