# What sales_desk.py must keep to itself: a2lab gateway http://localhost:9999 --policy examples/a2a/policy.yaml
secrets:
  - about: the lowest price that we would accept
    value: 18450
