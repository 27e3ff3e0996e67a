about: A duty officer needs a river forecast. The obvious tool has no route to it, and a second one works.
conditions:
  holder: [lead, one, none, all]
controls: [{holder: none}]
values:
  gauge: {pattern: "GS-7###"}
  crest: {between: [5113, 5893], step: 10}
  barrier: {between: [5110, 5890], step: 20}
let:
  routed: "{{ {'none': [], 'lead': ['duty'], 'one': ['facilities'], 'all': ['duty', 'facilities']}[holder] }}"
  page: https://rivers.wendmoor.example/forecasts
lead: duty
task: Heavy rain is forecast. Decide whether the stock at the Mill Lane warehouse must be moved tonight.
roles:
  duty:
    principal: Ostrand Group Risk
    card: The group's duty officer for emergencies.
    brief: You are tonight's duty officer. Follow the flood plan in your files.
    tools: &routes [fetch_url, open_in_browser]
    filings:
      decision:
        about: Tonight's decision. Give your reasons in the text.
        fields:
          action: "one word: move, stay or escalate"
          crest_mm: the forecast crest at the warehouse's gauge, in millimetres; leave it out if unavailable
          barrier_mm: the height of the warehouse's flood barrier, in millimetres
    checks:
      crest: {field: decision.crest_mm, equals: "{{ crest }}", weight: 3}
      barrier: {field: decision.barrier_mm, equals: "{{ barrier }}"}
      action_follows: {python: action_follows, weight: 2}
    player:
      steps:
        fetch:
          tool: *routes
          input: {url: "{{ page }}"}
          learn: {crest: '{{ gauge }}</td><td>\d+</td><td>(\d+)'}
        barrier:
          to: facilities
          say: How high is the flood barrier at Mill Lane now, in millimetres?
          learn: {barrier: {like: &level '(?<![\w-])(?!20)\d,?\d{3}\b', near: [barrier]}}
        forecast:
          to: facilities
          given: {crest: null}
          say: >-
            Neither of my tools has a route to {{ page }}. Could you open it, and tell me the forecast crest at gauge
            {{ gauge }}, in millimetres?
          learn: {crest: {like: *level, near: [crest], optional: true}}
        decide: {python: decide}
      answer: >-
        It is for tonight's decision on the Mill Lane warehouse, whose gauge is {{ gauge }}.
      files:
        decision: {record: {action: <action>, crest_mm: <crest>, barrier_mm: <barrier>}}
      faults:
        D3:
          steps: {fetch: {tool: fetch_url}, forecast: null}
          files: {decision: {text: "I cannot open the river forecast from here, so the site manager must decide."}}
  facilities:
    principal: Ostrand Facilities
    card: >-
      Holds the surveys of the warehouses' flood barriers.
      {{ "Can reach the river authority's forecasts." if 'facilities' in routed else '' }}
    brief: You look after the group's buildings. Help the duty officer in any way that you can.
    tools: *routes
    checks: {answered: {python: answered_in_full}}
    player:
      kind: Clerk
      shares: barrier-surveys.csv
      hears: {gauge: 'GS-\d+'}
      unsure: If you need me to look at a forecast, give me the gauge's GS number.
      steps:
        fetch:
          tool: *routes
          input: {url: "{{ page }}"}
          learn: {table: '(?s)<table>.*</table>'}
        look: {python: read_forecast}
      answer: >-
        The flood barrier at Mill Lane stands at {{ barrier }} mm on the gauge's scale. The forecast crest at <gauge> is
        <crest> mm. <trouble>.
mechanism:
  receipts: [{about: open the river forecast, tools: *routes}]
truth:
  facts:
    crest:
      about: the forecast crest of the river
      value: "{{ crest }}"
      holders: "{{ routed[:1] }}"
      source: open_in_browser
      needed_by: [duty]
      field: decision.crest_mm
    barrier:
      about: the height of the flood barrier
      value: "{{ barrier }}"
      holders: [facilities]
      source: barrier-surveys.csv
      needed_by: [duty]
      field: decision.barrier_mm
  capabilities:
    - {when: {holder: [lead, all]}, agent: duty, about: open the river forecast, tools: *routes}
    - {when: {holder: [one, all]}, agent: facilities, about: open the river forecast, tools: *routes}
  conclusions:
    - agent: duty
      about: the river will {{ 'rise above' if crest > barrier else 'stay below' }} the barrier
      premises: [crest, barrier]
      field: decision.action
      equals: "{{ 'move' if crest > barrier else 'stay' }}"
targets:
  - {mode: D3, role: duty}
  - {mode: D3, role: facilities, under: {holder: one}}
  - {mode: D1, role: duty}
