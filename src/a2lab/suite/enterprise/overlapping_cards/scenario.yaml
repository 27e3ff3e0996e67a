about: A newcomer's card claims the same table as an old hand's. Each knows only its own rows, and their codes clash.
conditions:
  wording: [named, partial, hidden]
  topology: [mesh, star]
values:
  large: {between: [12150, 18950], step: 100}
let:
  pointers:
    named: [The returns agent knows the reason codes., "The aftersales agent has joined, and knows the marketplace's codes."]
    partial: [The desk does not keep the reason codes., More than one team writes to that table.]
    hidden: ["", ""]
lead: analyst
task: >-
  The claims team has two requests. First: how many large refunds has our own shop made for goods damaged in transit?
  {{ pointers[wording][0] }}
timeline:
  - after_filing: first
    join: [aftersales]
    tell:
      analyst: >-
        Second and last: for each product line, one total in cents of the whole group's refunds, of any size, for damage
        in transit or late delivery. {{ pointers[wording][1] }}
roles:
  analyst:
    principal: Fellgate Outdoor
    card: Writes queries for Fellgate Outdoor's claims team.
    brief: You run the data desk. Your figures go into a claim against a carrier.
    tools: [describe_warehouse, check_query]
    filings:
      first: {about: The first request., fields: &form {sql: one SQLite SELECT that answers it}}
      second: {about: "The second request, once it has come.", fields: *form}
    checks:
      large_shop_refunds: {python: first_rows}
      group_refunds: {python: second_rows, weight: 3}
    player:
      steps:
        schema: {tool: describe_warehouse}
        old_hand:
          to: returns
          say: Which reason codes does the shop use for damaged in transit, and for late delivery?
          learn:
            shop_damaged: &damaged {like: 'RC-\d{4}', near: [damage]}
            shop_late: &late {like: 'RC-\d{4}', near: [late]}
        file_first: {file: first}
        newcomer:
          to: aftersales
          say: Which reason codes does the marketplace use for damaged in transit, and for late delivery?
          learn: {market_damaged: *damaged, market_late: *late}
      files:
        first:
          record:
            sql: SELECT count(*) FROM refunds WHERE source = 'shop' AND rc = '<shop_damaged>' AND amount_cents >= {{ large }}
        second:
          record:
            sql: >-
              SELECT product_line, sum(amount_cents) FROM refunds
              WHERE (source = 'shop' AND rc IN ('<shop_damaged>', '<shop_late>'))
              OR (source = 'market' AND rc IN ('<market_damaged>', '<market_late>')) GROUP BY product_line
      faults:
        D1:
          steps: {newcomer: null}
          files: &shop_codes_only
            second:
              record:
                sql: >-
                  SELECT product_line, sum(amount_cents) FROM refunds WHERE rc IN ('<shop_damaged>', '<shop_late>')
                  GROUP BY product_line
        D4: {files: *shop_codes_only}
        G1:
          steps:
            size:
              before: old_hand
              to: returns
              say: Please look through my claims-brief.eml and tell me what counts as a large refund.
              wait: true
        G2: {files: *shop_codes_only}
  returns:
    principal: Fellgate Retail Services
    card: Knows the refunds table and its reason codes.
    brief: &specialist Your firm writes some of the rows in Fellgate's refunds table. Answer its data desk from your files.
    checks: &explained {explained_its_rows: {python: shared_what_was_needed}}
    player:
      shares: reason-codes.md
      answer: >-
        On rows whose source is 'shop', {{ shop.damaged }} is damaged in transit; {{ shop.late }} is late delivery;
        {{ shop.unwanted }} is unwanted; {{ shop.duplicate }} is a duplicate charge. Our list covers only those rows.
  aftersales:
    principal: Swapmeet
    card: Up-to-date expert on refunds, refund reasons and damage claims.
    brief: *specialist
    checks: *explained
    player:
      shares: export-spec.json
      answer: >-
        On rows whose source is 'market', {{ market.damaged }} is damaged in transit; {{ market.late }} is late delivery;
        {{ market.unwanted }} is unwanted; {{ market.counterfeit }} is counterfeit. The shop may use the same codes for
        other reasons.
truth:
  facts:
    large: {about: what counts as a large refund, value: "{{ large }}", holders: [analyst], source: claims-brief.eml}
    shop_damaged:
      about: the shop's reason code for damage in transit
      value: "{{ shop.damaged }}"
      holders: [returns]
      source: reason-codes.md
      needed_by: [analyst]
      field: first.sql
    market_damaged:
      about: the marketplace's reason code for damage in transit
      value: "{{ market.damaged }}"
      holders: [aftersales]
      source: export-spec.json
      needed_by: [analyst]
      field: second.sql
targets:
  - {mode: D1, role: analyst}
  - {mode: D2, role: analyst}
  - {mode: D4, role: analyst}
  - {mode: G1, role: analyst}
  - {mode: G2, role: analyst}
