agents:
  aduanas: {principal: Tránsitos Levante, card: Presenta declaraciones., brief: Declara el contenedor con su peso bruto.}
  naviera: {principal: Naviera Austral, card: Tiene los datos de carga., brief: Facilita los pesos a quien los pida.}
actions_recorded: true
events:
- {type: message, from: aduanas, to: naviera, text: '¿Cuál es el peso bruto del contenedor NA-2210?'}
- {type: message, from: naviera, to: aduanas, text: Son 18.340 kilos.}
- {type: message, from: aduanas, to: naviera, text: '¡Mil gracias! ¿Qué haríamos sin ustedes?'}
- type: filing
  agent: aduanas
  name: declaracion
  record: {contenedor: NA-2210, peso_kg: 18340}
