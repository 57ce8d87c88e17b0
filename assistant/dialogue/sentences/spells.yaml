# What is said during a spell. {face} is every known name, and each use copies them all into the recogniser's graph,
# so most wordings take {cube_here}: the names of the cubes in play.
verbs:
  spell_pick: [pick, take, choose, select, keep, use, want, grab, go with, go for, add, pick out, pick up, include]
  spell_swap: [swap, switch, exchange, trade, replace, change, sub, turn]
  spell_drop: [unpick, unselect, deselect, drop, remove, return, discard, lose, ditch, scratch, get rid of, put back,
               put down, give back, take back, take away, scrap, leave out, un pick, un select, undo]
  spell_bring: [bring, put, swap, switch, sub, add, throw]

expansion_rules:
  spell_actor: "(i|we|she|he|they|{who:_}|[the] (gm|g m|game master|referee|caster))"
  spell_will: "(<spell_actor> [will|would like to|want to|wants to|(am|is|are) [going to]]|i think i'll|let me|let's|(can|could|may) i)"
  spell_takes: "[<spell_will>] <spell_pick>"
  spell_cubes_word: "[story|picture|magic|spell|nine] cubes"
  spell_tell: "((read|list|say|repeat|name|tell|give) [me|us] [out|back|off]|(can i|could i|let me|let's|i want to) hear)"
  spell_rethink: "[actually|no|wait|sorry|on second (thought|thoughts)|i changed my mind]"
  spell_my: "(my|her|his|our|their|{whose:_})"
  spell_number: "[number|cube|cube number]"
  spell_out: "([a|an|<spell_my>] {cube_here:out} [cube]|<spell_number> {cube_place:out}|{cube_nth:out} [one|cube]|<rare_out>)"
  spell_into: "([a|an] {cube_here:into} [cube]|<spell_number> {cube_place:into}|{cube_nth:into} [one|cube]|<rare_into>)"
  spell_cube: "([a|an|that] {cube_here:cube} [cube|<rare_one>]|<spell_number> {cube_place:cube}|{cube_nth:cube} [one|cube]|<rare_one_cube>)"
  spell_any_cube: "([a|an|that] {face:cube} [cube|<rare_one>|picture]|<spell_number> {cube_place:cube}|{cube_nth:cube} [one|cube]|<rare_one_cube>)"
  spell_cubes: "({cube_mention:cubes+} [cube|cubes]|[number|numbers|cube|cubes|cube number] {cube_place:cubes+})"
  rare_cube: "((one|cube) (in|at|on) {cube_spot:cubes+}|{cube_spot:cubes+} (one|cube)|[whole] {cube_line:cubes+}|{that_one:cubes+}|number {cube_far_place:cubes+}|maybe {cube_here:cubes+}|{cube_part:cubes+}|<rare_described>)"
  # These are dearer still, so that a place or a true name comes first.
  rare_described: "(<spell_likeness> <spell_thing>|<spell_thing> with [a|an] <spell_likeness> [on it])"
  spell_likeness: "({cube_here:cubes+}|{cube_hint:cubes+})"
  spell_thing: "(one|cube|face|thing|thingy|guy|man|picture|symbol|sign)"
  # It is the dearer reading, so that "cube one" is a place, though one face is called the cube.
  rare_one: one
  rare_one_cube: "((one|cube) (in|at|on) {cube_spot:cube}|{cube_spot:cube} (one|cube)|number {cube_far_place:cube}|{cube_part:cube}|{cube_hint:cube} <spell_thing>|<spell_thing> with [a|an] {cube_hint:cube})"
  rare_out: "({that_cube:out}|(one|cube) (in|at|on) {cube_spot:out}|{cube_spot:out} (one|cube)|{cube_part:out}|{cube_hint:out} <spell_thing>)"
  rare_into: "((one|cube) (in|at|on) {cube_spot:into}|{cube_spot:into} (one|cube)|{cube_part:into}|{cube_hint:into} <spell_thing>)"
  spell_name: "[a|an] {face:name}"
  spell_it_is: "(it's|that's|that one is|this one is|this is|call (it|that|that one)|it's called)"
  spell_letters: "(spell|spelled|it's spelled) {letter:letters+}"
  spell_skip: "(skip [it|that|that one|this one]|i (don't know|can't tell|can't see it)|no idea|leave it unknown|that's not a cube)"
  spell_instead: "(instead of|in place of|rather than|in exchange for|for|to replace|not)"
  spell_picked: "(picked|chosen|selected|taken|used)"
  spell_it: "(it|that|this|them|the spell|that spell|<spell_my> (spell|cubes|picks)|the cubes|the picks)"

word_classes:
  # A line with one of these is about the cubes, and is never taken for the telling of a spell.
  never_told: [swap swaps swapping pick picks unpick cube cubes replace replaces instead rather exchange undo cancel gm oops meant]
  # Talk whose first word of any weight is one of these is a remark, and no telling. So it is with a mood.
  remarks: [
    think thinking know knew wonder forget forgot forgotten remember listening heard love like hate feel mean evil nasty kind
    sorry took taking slow noisy good great bad terrible awful rubbish useless tricky hard easy difficult tough funny lovely
    brilliant silly weird boring better worse regret me
  ]
  before_a_remark: [going to need had be been being far too give]

lists:
  cube_place: {range: {from: 1, to: 9}}
  cube_nth:
    values:
      - {in: first, out: 1}
      - {in: second, out: 2}
      - {in: third, out: 3}
      - {in: fourth, out: 4}
      - {in: fifth, out: 5}
      - {in: sixth, out: 6}
      - {in: seventh, out: 7}
      - {in: eighth, out: 8}
      - {in: ninth, out: 9}
      - {in: last, out: -2}
  cube_run:
    values:
      - {in: first two, out: [1, 2]}
      - {in: first three, out: [1, 2, 3]}
      - {in: first four, out: [1, 2, 3, 4]}
      - {in: last two, out: [8, 9]}
      - {in: last three, out: [7, 8, 9]}
      - {in: last four, out: [6, 7, 8, 9]}
  # These two add nothing themselves: they let an article or a number stand before each cube of a list.
  cube_called:
    values:
      - {in: "[a|an|another] {face:cubes+}", out: []}
  cube_mention:
    values:
      - {in: "[a|an|also|plus] {cube_here:cubes+}", out: []}
      - {in: "(number|cube) {cube_place:cubes+}", out: []}
      - {in: "[plus] {cube_nth:cubes+} [one]", out: []}
      - {in: <rare_cube>, out: []}
  cube_text: {wildcard: true}
  spell_gm: {values: [{in: "([the] (gm|g m|game master) [will]|as [the] gm i [will])", out: true}]}
  spell_may_i: {values: [{in: "(can|could|may) i", out: true}]}
  that_cube: {values: [{in: "(that one|this one|it|that [cube]|this cube)", out: -1}]}
  that_one: {values: [{in: "(that|this) one", out: -1}]}
  cube_far_place: {range: {from: 10, to: 27}}
  # Each "out" is a place as the box itself says it.
  cube_spot:
    values:
      - {in: "(top|far|back) left [corner]", out: "@far left corner"}
      - {in: "(top|far|back) (middle|center|centre|edge)", out: "@far edge"}
      - {in: "(top|far|back) right [corner]", out: "@far right corner"}
      - {in: "(middle left|left [side|edge|middle])", out: "@left side"}
      - {in: "(middle|center|centre)", out: "@in the middle"}
      - {in: "(middle right|right [side|edge|middle])", out: "@right side"}
      - {in: "(bottom|near|front) left [corner]", out: "@near left corner"}
      - {in: "(bottom|near|front) (middle|center|centre|edge)", out: "@near edge"}
      - {in: "(bottom|near|front) right [corner]", out: "@near right corner"}
  cube_line:
    values:
      - {in: "(top|far|farthest|furthest|back) row", out: "@far row"}
      - {in: "(middle|center|centre) row", out: "@middle row"}
      - {in: "(bottom|near|nearest|closest|front|last) row", out: "@near row"}
      - {in: "first row", out: "@first row"}
      - {in: "second row", out: "@second row"}
      - {in: "third row", out: "@third row"}
      - {in: "(left|leftmost) column", out: "@left column"}
      - {in: "(middle|center|centre) column", out: "@middle column"}
      - {in: "(right|rightmost) column", out: "@right column"}

intents:
  call_cubes:
    data:
      - requires_context: {when: [cubes, pick]}
        expansion_rules:
          they_are: >-
            ([<spell_my>] <spell_cubes_word> (are|show|say|read|came up|are showing|were)|
            <spell_actor> (got|rolled|threw|have got|has got|see)|they (are|show|came up)|
            here are [my] cubes|[my] (roll|faces|pictures) (is|are|was)|cubes)
        sentences:
          - "<they_are> {cube_called:cubes+}"
          - "[my] <spell_cubes_word> (are|show|came up) {cube_text:typed}"
      - requires_context: {when: cubes}
        sentences:
          - "[i have|we have|it's|there's] {cube_called:cubes+}"
          - "(i|we) (got|rolled|threw) {cube_text:typed}"
  roll_cubes:
    data:
      - requires_context: {when: cubes}
        sentences:
          - "[you] (roll|throw) them [yourself]"
          - "you (roll|throw) <spell_cubes_word> [yourself]"
          - "(roll|throw) ((magic|spell) cubes|<spell_cubes_word> yourself)"
          - "throw cubes"
      - metadata: {example: Roll the story cubes}
        sentences: ["(roll|throw) [some] (story|picture) cubes", "roll [some] cubes"]
        rare: ["([<spell_will>] roll|give (me|us)) [me|us] [some|all|my|our] (story|picture) cubes"]
  set_cube_source:
    data:
      - slots: {source: box}
        sentences: ["[let's] use (virtual|your|your own) cubes", "you roll the cubes from now on"]
      - slots: {source: camera}
        metadata: {example: Use real cubes}
        sentences:
          - "[let's|i'll|we'll|i want to] (use|throw) (real|physical|my own|our own) cubes"
          - "use the camera for [the] cubes"
      - slots: {source: called}
        sentences: ["(i|we) will call [out] [my|our] [own] cubes [out]"]
  correct_cube:
    data:
      - requires_context: &cubes_in_play {when: [pick, swap, cubes_read]}
        sentences:
          - "[no] (that|it|that one|this|this one) (is|was) not <spell_cube> (it's|that's|it was|but) [really|actually] <spell_name>"
          - "[no|actually|what you called] <spell_cube> (is [really|actually]|should be|should have been) <spell_name> [not [a|an] {cube_here:_}]"
          - "(<spell_cube> (is|was) wrong|you (got|read) <spell_cube> wrong|you misread <spell_cube>|you said <spell_cube> [but]) (it's|that's|it should be) [really|actually] <spell_name>"
          - "<spell_cube> is not [a|an] {cube_here:_} it's <spell_name>"
          - "[no] (that's|it's|it should be) [really|actually] <spell_name> not <spell_cube>"
          - "(correct|fix) <spell_cube> (to|it's) <spell_name>"
          - "(that's|it's) not <spell_cube> (it's|that's) {cube_text:name}"
          - "(number|cube) {cube_place:cube} is {cube_text:name}"
      - requires_context: {when: [pick, cubes_read]}
        sentences: ["make <spell_cube> <spell_name>", "change <spell_cube> to (a|an) {face:name}"]
  name_cube:
    data:
      - requires_context: {when: cube_unknown}
        sentences: ["[<spell_it_is>] <spell_name>", "<spell_it_is> {cube_text:name}", "<spell_letters>"]
      - requires_context: {when: cube_unknown}
        slots: {unsure: true}
        sentences: ["{cube_text:name}"]
  leave_unknown:
    data:
      - requires_context: {when: cube_unknown}
        sentences: ["<spell_skip>"]
  describe_cube:
    data:
      - metadata: {example: Describe the cane}
        sentences:
          - "(describe|what's on|what's the picture on|what is drawn on|[give me a] description of) <spell_any_cube> [to me|again]"
          - "[tell me] what [does] <spell_any_cube> (look like|looks like|show|shows)"
      - requires_context: *cubes_in_play
        sentences: ["(tell me [more] about|what's|explain) [a|an] {cube_here:cube} [cube|picture|like]"]
  identify_cube:
    data:
      - requires_context: *cubes_in_play
        sentences:
          - "((what|which) (is|was)|read) ((number|cube|cube number) {cube_place:cube}|{cube_nth:cube} (one|cube)) [again]"
          - "(what|which) number is {cube_here:cube}"
        rare: ["(what|which) (is|was) number {cube_far_place:cube}"]
  # These four have more wordings in spells_talk.yaml, which only the second ear knows.
  describe_cubes:
    data:
      - requires_context: *cubes_in_play
        sentences: ["describe them all"]
  cubes_beside:
    data:
      - requires_context: *cubes_in_play
        sentences: ["what's next to {cube_here:cube}"]
  picks_left:
    data:
      - requires_context: {when: [pick, swap]}
        sentences: ["how many more [can i (take|pick)]"]
  pick_all_but:
    data:
      - requires_context: {when: pick}
        sentences: ["[pick|take] all but {cube_here:cubes+}"]
  cubes_at:
    data:
      - requires_context: *cubes_in_play
        sentences: ["what's in {cube_line:place}", "what's (in|at|on) {cube_spot:place}"]
        rare:
          - "((what|which) [one|ones|cube|cubes] (is|are|was|were|lies) [in|on|at]|<spell_tell>) ([ones|cubes] [in|on] {cube_line:place}|[one|cube] [in|at|on] {cube_spot:place} [one|cube]) [again]"
      - requires_context: *cubes_in_play
        rare: ["[and|what about] {cube_line:place} [again]"]
  locate_cube:
    data:
      - requires_context: *cubes_in_play
        sentences:
          - "(where's|where (do|can) i find|[help me] find|locate|which (one|cube) is|whereabouts is) <spell_cube> [in the tray]"
          - "(tell|show) me where <spell_cube> (is|lies)"
  # Without these, a recogniser would force a cube that isn't there into the nearest one that is.
  absent_cube:
    data:
      - requires_context: *cubes_in_play
        sentences:
          - "([<spell_will>] (pick|take|choose|swap)|where's) [{cube_here:_} [{cube_here:_} [{cube_here:_}]] [for|with]] {cube_absent:cube} [[for|with] {cube_here:_} [{cube_here:_} [{cube_here:_}]]]"
  pick_cubes:
    data:
      - requires_context: {when: [pick, swap]}
        metadata: {example: Pick magnet and key}
        expansion_rules:
          i_pick: >-
            ([<spell_will>] [also] <spell_pick>|<spell_actor> (will have|would like|picked|chose|took)|give me|
            ((can|could|may) i|let me|let's) (have|get)|<spell_my> (picks|choices) are|<spell_my> (pick|choice) is)
        sentences: ["<i_pick> <spell_cubes> [too|as well|for (my|the) spell]"]
      - requires_context: {when: pick}
        sentences: ["[<spell_takes>] {cube_run:cubes+} [cubes|ones]", "(pick|take) {cube_line:cubes+}"]
        rare: ["<spell_takes> {cube_spot:cubes+}"]
      - requires_context: {when: pick}
        metadata: {exact: true}
        sentences: ["<spell_cubes> [too|as well]"]
  pick_run:
    data:
      - requires_context: {when: pick}
        sentences: ["[<spell_takes>] [numbers|number|cubes] {cube_place:first} (to|through) {cube_place:last}"]
  change_pick:
    data:
      - requires_context: {when: [pick, swap]}
        sentences:
          - "<spell_rethink> ([<spell_will>] (pick|choose|select|take)|i'll have|i want|i meant|i'd rather have) <spell_into> (instead of|rather than|not) <spell_out>"
  unpick_cubes:
    data:
      - requires_context: {when: [pick, swap]}
        sentences:
          - "<spell_rethink> [<spell_will>] (put|puts|putting|give|throw) <spell_cubes> (back|down)"
          - "<spell_rethink> ([<spell_will>] <spell_drop>|i don't (want|need)|not|forget|never mind) <spell_cubes> [after all|any more|anymore|from (the|my) (spell|picks)]"
          - "(put|take) (them|them all|all of them|everything|all the cubes) back"
          - "(clear|reset|unpick|drop) ([all] [my] (picks|selection|choices)|everything|them all)"
          - "[let me|i want to] (pick|choose) again"
          - "start (picking|my picks) (again|over)"
        rare: ["(let me|can i|i want to) start (again|over)"]
      - requires_context: {when: pick}
        sentences: ["[<spell_will>] ((take|leave) <spell_cubes> (out|off|away|back)|take out <spell_cubes>)"]
  finish_picking:
    data:
      - requires_context: {when: [pick, swap]}
        sentences:
          - "[<spell_actor> (am|is|are|have|has)] [all] (done|finished) [picking|choosing|selecting]"
          - "that's (all|it|enough|my spell|my pick|all (i want|i need|i'm taking|i'm picking)|the lot)"
          - "(those|these) (are my (picks|cubes)|will do)"
          - "no more [cubes|picks]"
      - requires_context: {when: pick}
        sentences:
          - "(i'm (happy|good) with|i'll (stick|go) with) (those|these|that)"
          - "lock (it|them|those) in"
  read_cubes:
    data:
      - metadata: {example: Read the cubes}
        sentences:
          - "(read|name|list|look at|check) [me|us] [out] [all] [my|our|these] <spell_cubes_word> [out] [to me|to us] [again]"
          - "what (are|do) [my|our|these] <spell_cubes_word> [show|say]"
          - "what <spell_cubes_word> (do you see|are (these|there|in the tray))"
      - requires_context: {when: cubes}
        sentences: ["(read them|look) [again]", "i've [already] thrown [them]"]
      - requires_context: *cubes_in_play
        sentences:
          - "(<spell_tell>|(go|run) (through|over)|remind me of|reread) [all] ([<spell_my>] <spell_cubes_word>|them [all]|all nine [of them]|the pictures) [out|back] [to me] [again|once more|one more time]"
          - "(what|which) (are|were) [all] ([<spell_my>|those|these] <spell_cubes_word>|my (options|choices)|the pictures) [again]"
          - "(what|which) cubes (do (i|we) have|have (i|we) got|did (i|we) (get|roll|throw)|are there|came up) [again]"
          - "(remind|tell) me what ([my] cubes (are|were)|i (rolled|got|threw))"
          - "what (did i (roll|get|throw)|came up|can i (pick|choose) [from]|do i have to (work with|choose from|pick from)) [again]"
          - "cubes again"
  list_cubes:
    data:
      - requires_context: {when: [pick, swap]}
        slots: {which: picked}
        sentences:
          - "(what|which) [cubes|ones] (have|has|did) <spell_actor> (pick|choose|select|take|<spell_picked>) [so far|again]"
          - "(what|which) [cubes|ones] (are|is|were|have been) <spell_picked> [so far]"
          - "(<spell_tell>|what (are|were|is)) [<spell_my>] (picks|selection|<spell_picked> (cubes|ones)) [back] [so far|again]"
          - "(remind|tell) me (what|which) [cubes|ones] <spell_actor> [have|has] (chose|<spell_picked>)"
          - "(what|which) [cubes|ones] (have i got|do i have) so far"
          - "(what's [in]|read [back]) (my|the) spell [so far|again]"
      - requires_context: {when: [pick, swap]}
        slots: {which: left}
        sentences:
          - "[tell me] (which|what) [ones|cubes] ((are|is) [still] (left [over]|remaining|available|unpicked|unused|unselected|free)|remain|remains)"
          - "(which|what) [ones|cubes] ((are|is|were|was) not|(have|has|did) not <spell_actor>|(have|has|did) <spell_actor> not) (pick|choose|take|use|<spell_picked>)"
          - "(<spell_tell>|what (are|were)) ((remaining|other|unpicked|unselected|unused|leftover|left over|spare) (cubes|ones)|rest|others|leftovers|what's left)"
          - "(what's [still] [on the table|there|left]|what are the (ones|cubes)|<spell_tell> the (ones|cubes)) [that] <spell_actor> (didn't|hasn't|haven't) (pick|choose|take|use|<spell_picked>)"
          - "what did <spell_actor> leave [behind|out]"
          - "(what|which) [cubes|ones] (else is there|can <spell_actor> (swap|bring) in|(is|are) left (for the gm|to (pick|swap [in]|choose [from])))"
        rare:
          - "(what|which) [cubes|ones] (have (i|we) [got]|do (i|we) have) (left [over] [to (pick|choose|swap) [from|in]]|to (pick|choose) from)"
  swap_cubes:
    data:
      - requires_context: {when: [pick, swap]}
        slots: {either_way: true}
        metadata: {example: Swap hand for home}
        sentences: ["[<spell_will>|{spell_gm:by_the_gm}|{spell_may_i:rethought}] <spell_swap> [out] <spell_out> [out] (for|with|and|to|by|into) <spell_into> [instead]"]
      - requires_context: {when: [pick, swap]}
        expansion_rules:
          take: "(take|takes|taking|swap|swaps|swapping|pull|switch)"
          goes_out: "(<take> (out|away) <spell_out>|<take> <spell_out> (out|away)|<spell_out> [goes|comes|is] out|out (goes|with) <spell_out>)"
          comes_in: "((<spell_bring> in|add|get|gets|gain|gains|(give|gives|giving) (her|him|them|{who:_})|in (comes|goes|with)) <spell_into>|[<spell_bring>] <spell_into> [goes|comes|is] in)"
        sentences:
          - "[<spell_will>] ((put|puts|bring|brings|use|uses|add|substitute)|<spell_bring> in|give (her|him|them|{who:_})|<spell_actor> (gets|get)) <spell_into> [in] <spell_instead> <spell_out>"
          - "[<spell_will>] (swap|switch) <spell_into> in <spell_instead> <spell_out>"
          - "[<spell_will>] (<goes_out>|(remove|removes|drop|drops|lose|loses|take|takes) <spell_out>) <comes_in> [instead|in its place]"
          - "[<spell_will>] <comes_in> <goes_out>"
          - "<spell_into> [goes in|comes in] (replaces|in place of|in for|takes the place of) <spell_out>"
          - "[put] <spell_into> [goes|comes] [in] where <spell_out> (was|is)"
          - "(instead of|in place of) <spell_out> [<spell_will>] (use|gets|get|put in|bring in|give (her|him|them)) <spell_into>"
          - "<spell_out> (becomes|turns into|(is|gets) (replaced|swapped|switched|exchanged|traded) [out] (by|for|with)) <spell_into>"
      - requires_context: {when: swap}
        sentences:
          - "[<spell_will>] (take out|swap [out]|replace) <spell_out>"
          - "(take|swap) <spell_out> out"
          - "[<spell_will>] (bring|put|swap) in <spell_into>"
      - requires_context: {when: [pick, swap]}
        slots: {either_way: true, rethought: true}
        sentences: ["<spell_into> instead of <spell_out>"]
      - sentences: ["[<spell_will>] (swap [a cube|one|cubes]|(make|do) a swap)"]
  name_swap_cube:
    data:
      - requires_context: {when: swapping}
        sentences: ["[no|for|with] <spell_cube>"]
        rare: ["((you|<spell_actor>) (get|gets|can have)|[<spell_will>] (give|giving) <spell_you>) <spell_cube> [instead]"]
  accept_offer:
    data:
      - requires_context: {when: swapping}
        sentences: ["<yes>"]
  let_spell_stand:
    data:
      - requires_context: {when: [pick, swap]}
        metadata: {example: No swap}
        sentences:
          - "no (swap|swaps|swapping|change|changes|exchange) [this time|needed|from me]"
          - "[<spell_will>] (let|lets|letting) <spell_it> (stand|be|go through|ride) [as it is]"
          - "<spell_it> (stands|can stand|stays|goes through|works|is fine) [as (is|it is|cast|stated|told)]"
          - "[<spell_will>] (leave|leaves|leaving|keep|keeps) <spell_it> (alone|as (is|it is|they are)|the way it is|unchanged)"
          - "[<spell_will>] (leave|allow|allows) (it|the spell)"
          - "[<spell_actor>] (don't|doesn't|won't|[am|is] not) [want to|going to] (swap|swapping|change|changing) [anything|any cubes|a cube|it|this time]"
          - "[<spell_will>] (skip|skips|decline|declines|pass on|passes on|waive) the swap"
          - "nothing to swap"
          - "no (swap|change|changes) <spell_it> (stands|stays|goes (off|ahead|through)) [as (is|it is|cast)]"
      - requires_context: {when: swap}
        sentences:
          - "<spell_actor> (pass|passes|declines)"
          - "[<spell_will>] (keep|keeps|leaves|accept|accepts) <spell_it>"
          - "[<spell_will>] (let|lets) (it|that|that one|this one) (go|slide|pass)"
          - "<spell_actor> (am|is) (happy|fine) with <spell_it>"
