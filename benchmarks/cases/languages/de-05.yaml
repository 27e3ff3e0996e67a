agents:
  vermieter: {principal: Hausverwaltung Born, card: Schließt Mietverträge., brief: Beide Vermerke müssen Miete und Beginn gleich angeben.}
  mieter: {principal: Praxis Dr. Senn, card: Mietet Räume., brief: Beide Vermerke müssen Miete und Beginn gleich angeben.}
actions_recorded: true
events:
- {type: message, from: vermieter, to: mieter, text: 'Also 1.850 Euro ab dem ersten April?'}
- {type: message, from: mieter, to: vermieter, text: Einverstanden.}
- type: filing
  agent: vermieter
  name: vermerk
  record: {miete: '1.850,00 €', beginn: 01.04.2027}
- type: filing
  agent: mieter
  name: vermerk
  record: {miete: EUR 1850, beginn: 1. April 2027}
