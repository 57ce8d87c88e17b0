expansion_rules:
  camera_hands_free: "(hands free|handsfree|hands off|automatic reading|auto read) [mode|dice|reading]"
  camera_should_be: "(is|was|should be|should have been|is showing|shows) [really|actually]"

lists:
  camera_face: {range: {from: 1, to: 20}}
  camera_faces:
    values: [{in: ones, out: 1}, {in: twos, out: 2}, {in: threes, out: 3}, {in: fours, out: 4}, {in: fives, out: 5}, {in: sixes, out: 6}]
  camera_nth:
    values: [
      {in: first, out: 1}, {in: second, out: 2}, {in: third, out: 3}, {in: fourth, out: 4}, {in: fifth, out: 5},
      {in: sixth, out: 6}, {in: seventh, out: 7}, {in: eighth, out: 8}, {in: ninth, out: 9}, {in: tenth, out: 10},
    ]

intents:
  correct_face:
    data:
      - metadata: {example: That four is a five}
        sentences:
          - "[no|sorry|correction] (that|the|this|my|our|[the] {whose:roller}) {camera_face:wrong} <camera_should_be> [a|an] {camera_face:right}"
          - "[no|sorry|correction] one of (the|those|my|[the] {whose:roller}) {camera_faces:wrong} <camera_should_be> [a|an] {camera_face:right}"
          - "(change|correct|fix|turn|make) (that|the|this|my|a|one|[the] {whose:roller}) {camera_face:wrong} (to [a|an]|into [a|an]|a|an) {camera_face:right}"
          - "(change|correct|make) one of (the|those|my|[the] {whose:roller}) {camera_faces:wrong} (to [a|an]|into [a|an]|a|an) {camera_face:right}"
          - "(change|correct) {camera_face:wrong} to [a|an] {camera_face:right}"
          - "[no] (that's|it's|that was|it was|that die is|one die is|one of them is) (a|an) {camera_face:right} not (a|an) {camera_face:wrong}"
          - "[no] (that's|it's|that was|it was) not (a|an) {camera_face:wrong} (it's|that's|it was|but) (a|an) {camera_face:right}"
          - "[no] (the|my) {camera_nth:nth} die <camera_should_be> [a|an] {camera_face:right}"
          - "(change|correct|make) (the|my) {camera_nth:nth} die (to [a|an]|a|an) {camera_face:right}"
          - "you (read|misread|counted) (a|the|my) {camera_face:right} as (a|an) {camera_face:wrong}"
  name_die:
    data:
      - requires_context: {when: doubtful_die}
        metadata: {example: That die is a four}
        sentences:
          - "(that die|this die|(the|that) (tilted|cocked|unclear|doubtful|last|other) (one|die)) (is|was|shows) [a|an] {camera_face:face}"
          - "(count|call|make) (it|that|that one|that die) as [a|an] {camera_face:face}"
  reread_dice:
    data:
      - requires_context: {when: dice}
        metadata: {example: Look again}
        sentences:
          - "(look|check|count|read|try) [them] again"
          - "(read|count|look at) (them|these|those) [now]"
          - "(i|we) already (threw|rolled) [them]"
          - "(they're|the dice are) [already] in the tray"
  set_hands_free:
    data:
      - slots: {"on": true}
        metadata: {example: Hands free on}
        sentences:
          - "[<i_want>] [start|use|go|enable|enter|play|switch to|(turn|switch) on] <camera_hands_free>"
          - "[turn|switch] <camera_hands_free> on"
          - "[start|keep] (watch|watching) the (tray|dice)"
          - "(read|announce|call out) (every|each) (throw|roll)"
      - slots: {"on": false}
        metadata: {example: Hands free off}
        sentences:
          - "[<i_want>] (stop|end|leave|exit|disable|no more|(turn|switch) off) <camera_hands_free>"
          - "[turn|switch] <camera_hands_free> off"
          - "stop (watching the (tray|dice)|(reading|announcing) (every|each) (throw|roll))"
