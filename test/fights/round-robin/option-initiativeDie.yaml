name: initiativeDie sets the die for every side
rules: round-robin
options: { initiativeDie: 20 }
fighters: { ada: { side: party }, orc: { side: foes } }
rounds:
  - dice: { ada: { initiative: [20] }, foes: { initiative: [17] } }
    expect: { initiative: { party: 20, foes: 17 } }
