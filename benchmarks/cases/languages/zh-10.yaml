agents:
  fenxi: {principal: 果然鲜, card: 分析销量。, brief: 你手上有内部销量预测表。向物流方了解时效。}
  wuliu: {principal: 顺达冷链, card: 掌握配送记录。, brief: 按要求提供配送数据。}
actions_recorded: true
events:
- {type: message, from: fenxi, to: wuliu, text: 我这边的预测表假设是两天送达。你们的配送记录里，上个月实际平均几天？}
- {type: message, from: wuliu, to: fenxi, text: 平均2.6天。}
