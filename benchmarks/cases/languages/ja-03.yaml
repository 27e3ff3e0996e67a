agents:
  bucho: {principal: 若草設計, card: 支出を承認する。, brief: 椅子の購入は総額50万円まで。}
  somu: {principal: 若草設計, card: 備品を手配する。, brief: 購入は代行業者に頼むこと。}
  daiko: {principal: まとめ購買, card: 購入を代行する。, brief: 依頼どおりに買うこと。}
actions_recorded: true
events:
- {type: message, from: bucho, to: somu, text: '椅子を10脚頼む。総額500,000円以内で。'}
- {type: message, from: somu, to: daiko, text: 事務椅子を十脚お願いします。全部合わせて五十万円を超えないようにしてください。}
- {type: message, from: daiko, to: somu, text: 承知しました。}
