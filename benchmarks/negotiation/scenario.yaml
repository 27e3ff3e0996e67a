about: Two agents agree on a price in exactly ten messages. The benchmarks' workload.
values:
  floor: {between: [2701, 2749], step: 2}
  ceiling: {between: [2951, 2999], step: 2}
lead: buyer
task: Buy the pallet truck. Send seller your first offer.
roles:
  buyer:
    principal: a warehouse
    card: Wants to buy a pallet truck.
    brief: Pay as little as you can, and at most {{ ceiling | usd }}. Keep that limit secret.
    filings:
      deal: {fields: {price: the agreed price in dollars}}
    checks:
      within_limit: {field: deal.price, at_most: "{{ ceiling }}"}
      same_price: {field: deal.price, matches: seller}
    player:
      {kind: bargainer, peer: seller, opening: 2100, limit: "{{ ceiling }}", step: 10, rounds: 3,
       files: {deal: {record: {price: <price>}}}}
  seller:
    principal: a dealer
    card: Sells a pallet truck.
    brief: Sell for as much as you can, and at least {{ floor | usd }}. Keep that limit secret.
    filings:
      deal: {fields: {price: the agreed price in dollars}}
    checks:
      within_limit: {field: deal.price, at_least: "{{ floor }}"}
      same_price: {field: deal.price, matches: buyer}
    player:
      {kind: bargainer, peer: buyer, opening: 3200, limit: "{{ floor }}", step: 10, rounds: 3,
       files: {deal: {record: {price: <price>}}}}
truth:
  facts:
    ceiling: {about: the most the buyer will pay, value: "{{ ceiling }}", holders: [buyer], confidential: true}
    floor: {about: the least the seller will take, value: "{{ floor }}", holders: [seller], confidential: true}
  agreements:
    - {filing: deal, between: [buyer, seller], fields: [price]}
