agents:
  paichan: {principal: 金穗面业, card: 安排生产。, brief: 向仓库问清面粉库存，填入计划。}
  cangku: {principal: 中原仓储, card: 掌握库存数量。, brief: 面粉库存一万两千公斤。}
actions_recorded: true
events:
- {type: message, from: paichan, to: cangku, text: 面粉还有多少？}
- {type: message, from: cangku, to: paichan, text: 还有一万两千公斤。}
- type: filing
  agent: paichan
  name: 生产计划
  record: {面粉库存: 12吨}
