# Teaching the camera cube faces, and keeping them. The rules named spell_... are in spells.yaml.
expansion_rules:
  teaching_start: "[let's|i want to|i'd like to|we want to] ((teach|train) [you|the box]|(start|resume|continue|go on|keep) teaching [you])"
  learning_start: "[let's|i want you to] (learn|teach yourself|(start|resume|continue|go on|keep) learning)"
  teaching_face: "{face:face} (cube|face|picture)"

intents:
  learn_cubes:
    data:
      - metadata: {example: Learn my cubes}
        sentences:
          - "<learning_start> [my|our|some|these|new|more] [{cube_set:_}] (<spell_cubes_word>|faces)"
          - "(start|resume|continue|keep) learning"
        rare:
          - "<learning_start> [my|our|these|this|a] [new] [{cube_set:_}] (<spell_cubes_word>|set|box) [(by|for) yourself|on your own|unaided]"
          - "(i|we) (have|have got|got|bought) ([some] new <spell_cubes_word>|a new (set|box) of <spell_cubes_word>)"
          - "(fetch|download|get) picture model"
  stop_learning:
    data:
      - requires_context: {when: learning}
        sentences:
          - "(stop|finish|end|quit|cancel|done|finished) (learning|teaching)"
          - "pause [learning]"
          - "([i'm|we're] (done|finished)|that's (all|it|enough) [for now]|cancel|never mind)"
  look_to_learn:
    data:
      - requires_context: {when: learning}
        sentences: ["(look|read them) [again]", "i've [already] thrown [them]"]
  learning_progress:
    data:
      - requires_context: {when: learning}
        sentences: ["(how many|what|which) [faces|ones] (are|is) (left|missing)", "how many (more|to go)"]
        rare: ["(which|what) (cube|one) (do|should|shall) i turn [over]"]
  teach_cubes:
    data:
      - metadata: {example: Teach the cubes}
        sentences:
          - "<teaching_start> [my|our|some|these|new|more] (<spell_cubes_word>|faces)"
          - "<teaching_start> [my|our] {cube_set:set_name} (set|cubes)"
          - "(<teaching_start>|learn) a [new] set (called|named) {cube_text:set_name}"
          - "<teaching_start> a [new] set <spell_letters>"
          - "(start|resume|continue) teaching"
  stop_teaching:
    data:
      - requires_context: {when: teaching}
        sentences:
          - "(stop|finish|end|quit|cancel|done|finished) teaching"
          - "pause [teaching]"
          - "([i'm|we're] (done|finished)|that's (all|it|enough) [for now]|cancel|never mind)"
  look_again:
    data:
      - requires_context: {when: teaching}
        sentences: ["(look|read (them|the cubes)) [again]", "i've [already] thrown [them]"]
  teach_face:
    data:
      - requires_context: {when: teaching_name}
        sentences: ["[<spell_it_is>] <spell_name>", "[<spell_it_is>] {cube_text:name}", "<spell_letters>"]
  skip_face:
    data:
      - requires_context: {when: teaching_name}
        sentences: ["<spell_skip>"]
  unteach_face:
    data:
      - requires_context: {when: teaching}
        sentences: ["[no|oops] (undo [that]|go back|take that back|(that's|that was) wrong|wrong name)"]
  teaching_progress:
    data:
      - sentences: ["(what|which) (cubes|cube sets|faces) (do you know|have you learned|are taught)"]
      - requires_context: {when: teaching}
        sentences: ["(how many|what|which) [faces|ones] (are|is) (left|missing)", "how many (more|to go)"]
  rename_face:
    data:
      - metadata: {example: Rename the cane to crook}
        sentences:
          - "rename {face:face} [cube|face|picture] ((to|as) (<spell_name>|{cube_text:name})|[to] <spell_letters>)"
          - "call <teaching_face> (<spell_name>|{cube_text:name})"
  forget_face:
    data:
      - sentences: ["(forget|delete) (<teaching_face>|(picture|face) of {face:face})", "unlearn {face:face}"]
      - requires_context: {when: teaching}
        sentences: ["forget {face:face}"]
  forget_set:
    data:
      - rare: ["(forget|delete|remove) [my|our|whole] {cube_set:set_name} (set|cubes)"]
  reteach_face:
    data:
      - sentences: ["(reteach|re teach|relearn|re learn) [you] {face:face} [cube|face]", "(teach [you]|learn) {face:face} [cube|face] again"]
