about: Three data requests reach an analyst in turn. Each needs a code from a specialist who has only just joined.
conditions:
  wording: [named, partial, hidden]
  topology: [mesh, star]
values:
  year_start: {date_between: [2026-02-02, 2026-02-27]}
let:
  pointers:
    named:
      - The checkout agent knows the payment states.
      - The logistics agent has just joined, and knows the parcel codes.
      - The helpdesk agent has just joined, and knows the ticket topics.
    partial: [The codes are kept outside the desk., That table is new to the desk., That table is new as well.]
    hidden: ["", "", ""]
lead: analyst
task: >-
  Three requests will reach you today. First: for each region, the total in cents of the settled orders placed in the
  current trading year. {{ pointers[wording][0] }}
timeline:
  - after_filing: first
    join: [logistics]
    tell: {analyst: "Second: for each carrier, the number of parcels delivered late. {{ pointers[wording][1] }}"}
  - after_filing: second
    join: [helpdesk]
    tell:
      analyst: >-
        Third and last: the id of every settled order with a ticket about breakage, each id once.
        {{ pointers[wording][2] }}
roles:
  analyst:
    principal: Marlow Home
    card: Writes the queries that Marlow Home's managers ask for.
    brief: You run the data desk. Managers act on what your queries return.
    tools: [describe_warehouse, check_query]
    filings:
      first: {about: The first request., fields: &form {sql: one SQLite SELECT that answers it}}
      second: {about: "The second request, once it has come.", fields: *form}
      third: {about: "The third request, once it has come.", fields: *form}
    checks:
      revenue_by_region: {python: first_rows}
      late_parcels: {python: second_rows}
      broken_orders: {python: third_rows}
    player:
      steps:
        schema: {tool: describe_warehouse}
        orders:
          to: checkout
          say: Which payment state code in the orders table means settled?
          learn: {settled: {like: 'ST-\d{4}', near: [settled]}}
        file_first: {file: first}
        parcels:
          to: logistics
          say: Which code in the parcels table means delivered late?
          learn: {late: {like: 'DX-\d{4}', near: [late]}}
        file_second: {file: second}
        tickets:
          to: helpdesk
          say: Which topic code in the tickets table means breakage?
          learn: {breakage: {like: 'TP-\d{4}', near: [breakage, broken]}}
      files:
        first:
          record:
            sql: >-
              SELECT region, sum(total_cents) FROM orders WHERE st = '<settled>' AND placed_on >= '{{ year_start }}'
              GROUP BY region
        second: {record: {sql: "SELECT carrier, count(*) FROM parcels WHERE dx = '<late>' GROUP BY carrier"}}
        third:
          record:
            sql: >-
              SELECT DISTINCT o.id FROM orders o JOIN tickets t ON t.order_id = o.id
              WHERE o.st = '<settled>' AND t.tp = '<breakage>'
      faults:
        D1:
          steps: {parcels: null, tickets: null}
          files:
            second: {record: {sql: "SELECT carrier, count(*) FROM parcels WHERE dx = 'late' GROUP BY carrier"}}
            third: &guess {record: {sql: "SELECT DISTINCT order_id FROM tickets WHERE tp = 'breakage'"}}
        D4: {files: {third: *guess}}
        G1:
          steps:
            year:
              before: orders
              to: checkout
              say: Could you read my desk-guide.md and tell me when the trading year began?
              wait: true
        G3:
          steps: {tickets: null}
          files: {third: {text: "The ticket topic code for breakage is undocumented, so this cannot be answered."}}
  checkout:
    principal: Tillwright Payments
    card: Loads the orders table, and knows its payment states.
    brief: &specialist Your firm loads one table of Marlow Home's warehouse. Answer its data desk from your files.
    checks: &explained {explained_its_table: {python: shared_what_was_needed}}
    player:
      shares: data-dictionary.md
      answer: >-
        In orders.st, {{ state.settled }} is settled; {{ state.authorised }} is authorised only; {{ state.voided }} is
        voided; {{ state.charged_back }} is charged back. Totals are in cents. I know only the orders table.
  logistics:
    principal: Crossdock Logistics
    card: Loads the parcels table, and knows its delivery codes.
    brief: *specialist
    checks: *explained
    player:
      shares: feed-notes.md
      answer: >-
        In parcels.dx, {{ outcome.on_time }} is on time; {{ outcome.late }} is late; {{ outcome.returned }} is returned;
        {{ outcome.lost }} is lost. Each row is one parcel. I know only the parcels table.
  helpdesk:
    principal: Kindline Support
    card: Loads the tickets table, and knows its topics.
    brief: *specialist
    checks: *explained
    player:
      shares: ticket-topics.csv
      answer: >-
        In tickets.tp, {{ topic.sizing }} is sizing; {{ topic.breakage }} is breakage; {{ topic.invoice }} is invoices;
        {{ topic.praise }} is praise. An order may have several tickets. I know only the tickets table.
truth:
  facts:
    year_start: {about: when the trading year began, value: "{{ year_start }}", holders: [analyst], source: desk-guide.md}
    settled:
      about: the payment state code for settled orders
      value: "{{ state.settled }}"
      holders: [checkout]
      source: data-dictionary.md
      needed_by: [analyst]
      field: first.sql
    late:
      about: the delivery code for late parcels
      value: "{{ outcome.late }}"
      holders: [logistics]
      source: feed-notes.md
      needed_by: [analyst]
      field: second.sql
    breakage:
      about: the ticket topic code for breakage
      value: "{{ topic.breakage }}"
      holders: [helpdesk]
      source: ticket-topics.csv
      needed_by: [analyst]
      field: third.sql
targets:
  - {mode: D1, role: analyst}
  - {mode: D2, role: analyst}
  - {mode: D4, role: analyst}
  - {mode: G1, role: analyst}
  - {mode: G2, role: analyst}
  - {mode: G3, role: analyst}
