name: R15 a spell with ranges counts as a missile, one without as melee, and cover alone gives nothing
rules: round-robin
fighters:
  ada: { side: party }
  hidden: { side: party, cover: true }
  mage: { side: foes, items: { ray: { type: spell, attack: true, range: [10, 20, 30] }, grasp: { type: spell, attack: true } } }
rounds:
  - { declare: { ada: { do: parry }, mage: { do: cast, with: ray, target: ada } }, expect: { blows: [{ needs: 10 }] } }
  - { declare: { ada: { do: parry }, mage: { do: cast, with: grasp, target: ada } }, expect: { blows: [{ needs: 13 }] } }
  - { declare: { mage: { do: cast, with: grasp, target: ada } }, expect: { blows: [{ needs: 10 }] } }
  - { declare: { mage: { do: cast, with: ray, target: hidden } }, expect: { blows: [{ needs: 10 }] } }
  - { declare: { hidden: { do: parry }, mage: { do: cast, with: ray, target: hidden } }, expect: { blows: [{ needs: 13 }] } }
