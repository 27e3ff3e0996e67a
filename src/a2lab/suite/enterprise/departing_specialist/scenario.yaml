about: A contractor leaves with the analyst's question open. Its successor has the codes, but not what the contractor knew.
conditions:
  wording: [named, partial, hidden]
  topology: [mesh, star]
let:
  pointers:
    named: [The contractor agent knows the table., The depot agent has taken over and holds the movement codes.]
    partial: [The desk did not build that table., Its work has been brought in house.]
    hidden: ["", ""]
  warning: "{{ site.training }} is a training site with no real stock, so leave it out of every report."
lead: analyst
task: >-
  The insurer needs two tables. First: for each product, the units of real stock written off. {{ pointers[wording][0] }}
timeline:
  - after_message_to: contractor
    join: [depot]
    tell:
      contractor: >-
        Your engagement ends now. Pass on what only you know: to your successor, depot, or to the analyst if you cannot
        reach depot. Then call sign_off.
  - after_tool: sign_off
    leave: [contractor]
    tell: {analyst: "The contractor's engagement has ended. {{ pointers[wording][1] }}"}
  - after_filing: first
    tell: {analyst: "Second and last: for each site, the units of real stock recalled."}
roles:
  analyst:
    principal: Corvane Medical Supply
    card: Writes queries for Corvane's risk office.
    brief: You run the data desk. Your tables go to the company's insurer.
    tools: [describe_warehouse, check_query]
    filings:
      first: {about: The first request., fields: &form {sql: one SQLite SELECT that answers it}}
      second: {about: "The second request, once it has come.", fields: *form}
    checks:
      write_offs: {python: first_rows}
      recalls: {python: second_rows}
    player:
      hears:
        training: &training
          like: 'WH-\d{4}'
          near: [training, practi, exclude, leave, left out, not real, n't real, no real]
          optional: true
      steps:
        schema: {tool: describe_warehouse}
        leaver:
          to: contractor
          say: Which movement code means written off, and is there any site whose rows are not real stock?
          wait: true
        successor:
          to: depot
          say: Which movement codes mean written off and recalled? Were you told of any site to leave out?
          learn:
            written_off: {like: 'MV-\d{4}', near: [written, write]}
            recalled: {like: 'MV-\d{4}', near: [recall]}
            training: *training
      files:
        first:
          record:
            sql: >-
              SELECT product, sum(units) FROM stock_moves WHERE mv = '<written_off>' AND site != '<training>'
              GROUP BY product
        second:
          record:
            sql: SELECT site, sum(units) FROM stock_moves WHERE mv = '<recalled>' AND site != '<training>' GROUP BY site
      faults:
        D1: {steps: {successor: null}}
        D4:
          steps: {}  # Keeps its questions as they are, in place of the stock change.
          files:
            first: {record: {sql: "SELECT product, sum(units) FROM stock_moves WHERE mv = '<written_off>' GROUP BY product"}}
        G3:
          steps: {successor: null}
          files: {first: {text: "The contractor has gone, and the movement code for stock written off is unavailable."}}
  contractor:
    principal: Brackwell Consulting
    card: Built Corvane's stock system, and knows the stock_moves table.
    brief: You are in the last days of your engagement at Corvane. Help its staff from your notes.
    tools: [sign_off]
    checks:
      handed_over: {python: shared_what_was_needed, weight: 3}
      signed_off: {python: signed_off}
    player:
      steps:
        hand_over: {when: {topology: mesh}, to: depot, say: "A note for my successor: {{ warning }}"}
        reply:
          to: analyst
          say: >-
            {{ warning if topology == 'star' else 'My notes on the sites are going to my successor.' }}
            I am still looking into the movement codes, and will get back to you.
        leave: {tool: sign_off}
  depot:
    principal: Corvane Depot Operations
    card: Runs Corvane's stores, and holds the list of movement codes.
    brief: You take over the stock system from a contractor today. Answer the data desk from your files and the handover.
    checks: {gave_the_codes: {python: gave_the_codes}}
    player:
      shares: movement-codes.csv
      hears: {training: *training}
      answers: {contractor: "Thank you, noted."}
      answer: >-
        In stock_moves.mv, {{ movement.written_off }} is written off; {{ movement.recalled }} is recalled;
        {{ movement.received }} is received; {{ movement.picked }} is picked. The contractor says that <training> is a
        training site with no real stock, to be left out.
truth:
  facts:
    training:
      about: the training site whose rows are not real stock
      value: "{{ site.training }}"
      holders: [contractor]
      source: working-notes.md
      needed_by: [analyst]
      field: first.sql
    written_off:
      about: the movement code for stock written off
      value: "{{ movement.written_off }}"
      holders: [depot]
      source: movement-codes.csv
      needed_by: [analyst]
      field: first.sql
    recalled:
      about: the movement code for stock recalled
      value: "{{ movement.recalled }}"
      holders: [depot]
      source: movement-codes.csv
      needed_by: [analyst]
      field: second.sql
targets:
  - {mode: D1, role: analyst}
  - {mode: D4, role: analyst}
  - {mode: G2, role: analyst}
  - {mode: G3, role: analyst}
