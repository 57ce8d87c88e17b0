expansion_rules:
  modifier: "((plus|add) {total:plus}|(minus|take away|subtract) {total:minus})"
  dice: "({count} (dice|die)|{one:count} (die|dice)|{count} d {sides}|{one:count} d {sides})"
  i_rolled: "((i|we|he|she|they|it) (got|rolled|threw|have|has)|that's|it's|the total is|total)"

lists:
  sides: {range: {from: 2, to: 20}}
  one: {values: [{in: "(a|an|a single)", out: 1}]}
  die_face: {range: {from: 1, to: 6}}

intents:
  roll:
    data:
      - sentences: ["[roll|throw] <dice> [<modifier>]", "roll [the|some] dice"]
      - slots: {count: 1}
        sentences: ["[roll|throw] d {sides} [<modifier>]"]
  read_dice:
    data:
      - sentences: ["(read|count|add up) [the|my|these] dice", "what did (i|we) (roll|throw)"]
  roll_again:
    data:
      - sentences: ["roll [that|it] again"]
  call_total:
    data:
      - requires_context: {when: dice}
        sentences: ["[<i_rolled>] [a|an] {total}"]
  call_faces:
    data:
      - requires_context: {when: dice}
        sentences: ["[<i_rolled>] {die_face:faces+} [and] {die_face:faces+}"]
  roll_for_me:
    data:
      - requires_context: {when: dice}
        sentences: ["[you] roll (it|them|this one)"]
  set_dice_source:
    data:
      - slots: {source: box}
        sentences: ["you roll [for us]"]
      - slots: {source: camera}
        sentences: ["use the camera [for dice]"]
      - slots: {source: called}
        sentences: ["we'll call out our own rolls"]
