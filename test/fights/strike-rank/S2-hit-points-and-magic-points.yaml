name: S2 hit points round up, and magic points equal POW
rules: strike-rank
fighters: { ada: { side: party, con: 12, siz: 13, pow: 17 } }
rounds:
  - expect: { fighters: { ada: { hp: 13, mp: 17 } } }
