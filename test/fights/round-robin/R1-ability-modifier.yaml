name: R1 each band of scores, at both its ends
rules: round-robin
fighters:
  s3: { side: party, str: 3, items: &club { club: { damage: 1 } } }
  s4: { side: party, str: 4, items: *club }
  s6: { side: party, str: 6, items: *club }
  s7: { side: party, str: 7, items: *club }
  s14: { side: party, str: 14, items: *club }
  s15: { side: party, str: 15, items: *club }
  s17: { side: party, str: 17, items: *club }
  s18: { side: party, str: 18, items: *club }
  s20: { side: party, str: 20, items: *club }
  s21: { side: party, str: 21, items: *club }
  post: { side: foes, hp: 500 }
rounds:
  - declare: { s3: &a { do: attack, with: club, target: post }, s4: *a, s6: *a, s7: *a, s14: *a, s15: *a, s17: *a, s18: *a, s20: *a, s21: *a }
    expect:
      blows: [{ needs: 12 }, { needs: 11 }, { needs: 11 }, { needs: 10 }, { needs: 10 }, { needs: 9 }, { needs: 9 }, { needs: 8 }, { needs: 8 }, { needs: 7 }]
