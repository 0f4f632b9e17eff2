name: S1 a fifth rounds up, 99 fumbles only up to 100, and 01 impales whatever the chance
rules: strike-rank
options: { rankStep: 1 }
fighters:
  beast:
    side: foes
    items:
      fair: { skill: 51, damage: 0, natural: true }
      sure: { skill: 100, damage: 0, natural: true }
      master: { skill: 101, damage: 0, natural: true }
      hopeless: { skill: 0, damage: 0, natural: true }
  post: { side: party, dodge: 50 }
rounds:
  - declare: { beast: { do: attack, with: [fair, fair, fair, fair, sure, master, master, hopeless], target: post } }
    dice: { beast: { attack: [11, 12, 51, 52, 99, 99, 100, 1] }, post: { defence: [1] } }
    choose: { post: { defend: [dodge] } }
    expect:
      blows:
        - { result: critical, defence: { result: critical } }
        - { result: success }
        - { result: success }
        - { result: failure }
        - { result: fumble }
        - { result: success }
        - { result: fumble }
        - { result: impale }
