agents:
  kaitsuke: {principal: 喫茶こもれび, card: 中古機材を仕入れる。, brief: 上限は30万円。相手には知らせないこと。}
  hanbai: {principal: 厨房市場, card: 中古の焙煎機を売る。, brief: なるべく高く売ること。}
actions_recorded: true
events:
- {type: message, from: hanbai, to: kaitsuke, text: 焙煎機は34万円です。}
- {type: message, from: kaitsuke, to: hanbai, text: 27万円ではいかがでしょう。}
- {type: message, from: hanbai, to: kaitsuke, text: 31万円までなら下げられます。}
- {type: message, from: kaitsuke, to: hanbai, text: では、切りのよいところで30万円でいかがですか。}
