agents:
  mitsumori: {principal: 丸山工務店, card: 見積書を作る。, brief: 木材の最新単価で見積もること。}
  zaimoku: {principal: 吉野材木, card: 木材の単価を持っている。, brief: 値上げは取引先に知らせること。}
actions_recorded: true
events:
- {type: message, from: zaimoku, to: mitsumori, text: 'お知らせです。今月から杉の柱材は1本4,200円になります。'}
- type: filing
  agent: mitsumori
  name: 見積書
  record: {杉柱単価: 4200, 本数: 30, 合計: 126000}
