verbs:
  pick: [pick, take, choose, select, keep, have, use, want, grab, go with, go for, add]
  swap: [swap, switch, exchange, trade, replace, change]

expansion_rules:
  i_will: "(i|i'll|i'd like to|i want to|i'm going to|i'm|we|we'll|let me|let's|can i|she|he|she'll|he'll)"
  out: "([the] {face:out}|[number|cube] {place:out})"
  into: "([the|a|an] {face:into}|[number|cube] {place:into})"
  cube: "([the|a|an] {face:cube} [cube]|[number|cube] {place:cube})"
  cubes: "([the] {face:cubes+}|[number|numbers|cube|cubes] {place:cubes+})"

lists:
  place: {range: {from: 1, to: 9}}
  typed_cubes: {wildcard: true}

intents:
  call_cubes:
    data:
      - requires_context: {when: [cubes, pick]}
        sentences:
          - "(the cubes are|my cubes are|i got|i rolled|i threw|they are) {face:cubes+}"
          - "(the cubes are|my cubes are) {typed_cubes:typed}"
      - requires_context: {when: cubes}
        sentences: ["{face:cubes+}"]
  roll_cubes:
    data:
      - requires_context: {when: cubes}
        sentences: ["[you] roll (them|the cubes)"]
  correct_cube:
    data:
      - requires_context: {when: [pick, swap]}
        sentences:
          - "(that's|it's) not <cube> (it's|that's|but) [a|an|the] {face:name}"
          - "<cube> is [really|actually] [a|an|the] {face:name}"
  describe_cube:
    data:
      - sentences: ["describe <cube>", "what does <cube> look like"]
  pick_cubes:
    data:
      - requires_context: {when: [pick, swap]}
        sentences: ["[<i_will>] <pick> <cubes>"]
      - requires_context: {when: pick}
        sentences: ["<cubes>"]
  unpick_cubes:
    data:
      - requires_context: {when: [pick, swap]}
        sentences: ["put <cubes> back", "(put back|unpick|drop) <cubes>", "put them all back"]
  finish_picking:
    data:
      - requires_context: {when: [pick, swap]}
        sentences: ["[i'm] (done|finished) [picking]", "that's (all|it)"]
  list_cubes:
    data:
      - requires_context: {when: [pick, swap]}
        sentences: ["(read|list|repeat) the cubes [again]", "what are the cubes"]
      - requires_context: {when: [pick, swap]}
        slots: {which: picked}
        sentences: ["what (have i|did i|has she|has he) (pick|picked)"]
      - requires_context: {when: [pick, swap]}
        slots: {which: left}
        sentences: ["(which|what) [ones|cubes] (are|is) left"]
  swap_cubes:
    data:
      - requires_context: {when: [pick, swap]}
        slots: {either_way: true}
        sentences: ["[<i_will>] <swap> [out] <out> (for|with|and|to) <into>"]
      - requires_context: {when: [pick, swap]}
        sentences:
          - "(put|bring) <into> in (instead of|in place of|for) <out>"
          - "take out <out> [and (bring|put) in <into>]"
          - "bring in <into>"
      - sentences: ["swap [a cube]"]
  name_swap_cube:
    data:
      - requires_context: {when: swapping}
        sentences: ["<cube>"]
  accept_offer:
    data:
      - requires_context: {when: swapping}
        sentences: ["<yes>"]
  let_spell_stand:
    data:
      - requires_context: {when: [pick, swap]}
        sentences: ["no swap", "(let it|let the spell) stand", "(it|the spell) stands", "don't swap"]
