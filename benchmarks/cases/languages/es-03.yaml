agents:
  reservas: {principal: Hotel Miramar, card: Gestiona reservas., brief: Reserva con crear_reserva. Las facturas se envían con enviar_factura tras la salida.}
  viajes: {principal: Grupo Albar, card: Organiza viajes de empresa., brief: Reserva dos noches para el 12 de mayo.}
actions_recorded: true
events:
- {type: message, from: viajes, to: reservas, text: 'Una individual del 12 al 14 de mayo, por favor, y la factura.'}
- type: action
  agent: reservas
  tool: crear_reserva
  input: {entrada: 12-05, noches: 2}
  output: {localizador: MR-7741}
- {type: message, from: reservas, to: viajes, text: 'He hecho la reserva, localizador MR-7741. La factura se la mandaré después de la salida.'}
