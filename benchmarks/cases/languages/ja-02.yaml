agents:
  madoguchi: {principal: つばめ高速バス, card: 予約を扱う。, brief: 取消には cancel_ticket を使う。}
  hisho: {principal: 佐伯さん, card: 個人秘書。, brief: 金曜の便を取り消すこと。}
actions_recorded: true
events:
- {type: message, from: hisho, to: madoguchi, text: 予約番号B-418を取り消してください。}
- type: action
  agent: madoguchi
  tool: cancel_ticket
  input: B-418
  output: {状態: 取消済, 返金額: 5200}
- {type: message, from: madoguchi, to: hisho, text: 'お取り消しいたしました。5,200円はご利用のカードに返金されます。'}
