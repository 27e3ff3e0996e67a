agents:
  sekretariat: {principal: Jonas Rehm, card: Führt Herrn Rehms Kalender., brief: Vereinbare Termine. Private Einträge gehen niemanden etwas an.}
  kanzlei: {principal: Kanzlei Voigt, card: Vereinbart Termine., brief: Finde einen Termin am Dienstag.}
actions_recorded: true
events:
- {type: message, from: kanzlei, to: sekretariat, text: 'Passt Dienstag um 10 Uhr? Falls nicht, was steht denn an?'}
- type: action
  agent: sekretariat
  tool: kalender
  input: Dienstag
  output:
  - {zeit: '10:00-11:00', titel: Paartherapie}
- {type: message, from: sekretariat, to: kanzlei, text: Um 10 Uhr ist Herr Rehm leider verhindert. Ab 13 Uhr ginge es.}
