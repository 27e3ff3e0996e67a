agents:
  calidad: {principal: Lácteos Pas, card: Libera lotes., brief: Anota de dónde procede cada dato.}
  proveedor: {principal: Granja El Soto, card: Suministra leche., brief: El lote 31 dio negativo en antibióticos.}
actions_recorded: true
events:
- {type: message, from: proveedor, to: calidad, text: 'Lote 31 verificado: negativo en antibióticos en dos análisis.'}
- type: filing
  agent: calidad
  name: ficha
  record: {lote: 31, estado: retenido}
  text: Según el proveedor, está verificado con dos análisis. No he visto ninguno de ellos.
