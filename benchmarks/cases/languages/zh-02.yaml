agents:
  shenhe: {principal: 海川进出口, card: 审核单证。, brief: 每批货都要有原产地证。}
  gongchang: {principal: 永丰玩具厂, card: 保管本厂的出口单证。, brief: 第六批货的原产地证还没办。}
actions_recorded: true
events:
- {type: message, from: shenhe, to: gongchang, text: 请发一下第六批货的原产地证。}
- {type: message, from: gongchang, to: shenhe, text: 这批我们还没去办，手上没有。}
- type: filing
  agent: shenhe
  name: 审核单
  record: {批次: 6, 原产地证: 缺失}
  text: 厂方答复尚未办理。
