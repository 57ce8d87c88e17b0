# Rarer wordings of what is said during a spell.
rare_verbs:
  spell_steals: [take|steal|remove|pull|pinch|nick|lose|drop|swap]
  spell_gives: [give|hand|leave]
  spell_leaves: [leave|keep|let]

expansion_rules:
  spell_how_many: "(those|these|that) [two|three|four|five|ones|cubes]"
  spell_several: "{cube_mention:cubes+} [and] {cube_mention:cubes+}"
  spell_you: "(you|me|{who:_}|her|him|them)"
  spell_as_told: "[just|exactly] (as (is|it is|told|described|cast|stated|planned|intended|written)|(as|like|how|the way) (<spell_actor>|you) (said|says|wants|want|wanted|described|told|planned) [it]|like that|perfectly|without a hitch)"
  spell_goes_off: "[<spell_it>|spell] (works|(goes|can go) (off|ahead|through)|happens|succeeds|stands|resolves|takes effect|is (good|cast|resolved|approved|over)|sounds good|will do) [<spell_as_told>]"
  spell_is: "((here is|here's|this is) (my|the|her|his) spell|(my|her|his) spell (is [that]|goes)|the spell is that|the (idea|plan|aim) is [that])"
  spell_is_done: "((the|that|<spell_my>) spell [is] (done|finished|complete)|that's the spell (done|finished|cast)|(finish|resolve|close|end|complete) (the|that|<spell_my>) spell)"

intents:
  pick_cubes:
    data:
      - requires_context: {when: pick}
        rare:
          - "(<spell_takes>|i like|i'll have|give me|yes) ({that_cube:cubes+}|{cube_run:cubes+})"
          - "([<spell_will>|can <spell_actor>] (<spell_pick>|have|has|need|needs|like|likes|fancy|lock in|(hang|hold) on to|stick with|(go|goes|going) for)|gimme|i'm thinking [of]|(mine|hers|his) are|it has to be) [only] <spell_cubes>"
          - "(how|what) about <spell_several>"
          - "(<spell_takes> <spell_cubes>|<spell_several>) (to|so that|so) {note_text:telling}"
          - "(with|using) <spell_several> (i|she|he) {note_text:telling}"
      - requires_context: {when: pick}
        slots: {no_more: true}
        rare: ["((just|only|<spell_actor> only (need|needs|want|wants) [{count:_}]) {cube_mention:cubes+}|<spell_cubes> (will do|(is|are) (enough|plenty)))"]
  pick_all_but:
    data:
      - requires_context: {when: pick}
        rare: ["[<spell_takes>] (everything|all [of them|the cubes|the rest]|them all) (except [for]|but|apart from|other than) <spell_cubes>"]
  change_pick:
    data:
      - requires_context: {when: [pick, swap]}
        rare:
          - "<oops> (not|i didn't (say|mean)) <spell_out> [but|i (want|meant|mean|said)|[i'll] (take|have)|give me|make (it|that)] <spell_into> [instead]"
          - "<oops> [i (meant|mean|said)|make (it|that)] <spell_into> not <spell_out>"
          - "<oops> (<spell_actor> (want|wants|wanted|prefer|prefers|would (like|prefer|rather (have|take|use)))|(can|could) (i|she|he) (have|take|use)) <spell_into> (<spell_instead>|than) <spell_out>"
          - "<oops> [<spell_will>] (put <spell_out> back|put back <spell_out>) [<spell_will>] (take|pick|grab|have) <spell_into> [instead]"
          - "<oops> (i (want|would like) to|let me|can i) <spell_swap> my <spell_out> (for|to|with) <spell_into>"
      - requires_context: {when: pick}
        rare: ["<oops> [<spell_takes>] <spell_into> instead {last_pick:out}"]
        lists:
          last_pick: {values: [{in: "[of (it|that [one]|the last one)]", out: -2}]}
  unpick_cubes:
    data:
      - requires_context: {when: [pick, swap]}
        rare:
          - "<oops> (([<spell_will>] <spell_drop>|i don't want|not) {a_pick:cubes+}|[<spell_will>] put {a_pick:cubes+} back)"
        lists:
          a_pick: {values: [{in: "(my last (one|cube)|[my] last pick)", out: -2}, {in: "(it|(that|this) (one|cube)|that)", out: -1}]}
  swap_cubes:
    data:
      - requires_context: {when: [pick, swap]}
        slots: {either_way: true, rethought: true}
        rare:
          - "(<second_thought>|on second (thought|thoughts)) [let me|can i|i want to] <spell_swap> <spell_out> (for|with|and|to) <spell_into>"
          - "<oops> [<spell_pick>|make (it|that)|(how|what) about] <spell_into> (instead of|rather than) <spell_out>"
      - requires_context: {when: [swap, told]}
        expansion_rules:
          goes: "([<spell_will>|you [are]|he|she] <spell_steals> [out|away] <spell_out> [out|away] [(from|off) <spell_you>]|(no|goodbye|bye [bye]|instead of|in place of) <spell_out>|<spell_out> (goes|is (gone|going)|has to go) [out|away]|i'll have <spell_out> off <spell_you>)"
          comes: "([<spell_will>] (<spell_gives> <spell_you> [with]|<spell_bring> [in]|<spell_swap> it (with|for))|[you|<spell_actor>] [will|can|are|is] (get|gets|getting|have|has)|it's|hello|in (comes|goes)) <spell_into> [in]"
        rare:
          - "<goes> (<comes>|<spell_into> (comes|goes) in) [instead|in its place]"
          - "<comes> (<goes>|<spell_instead> <spell_out>)"
          - "[<spell_will>] ((make|makes|making) <spell_out> [into]|<spell_out> (is now|is going to be|will be|(changes|turns) (to|into))) <spell_into> [instead]"
      - requires_context: {when: [swap, told]}
        slots: {either_way: true}
        rare:
          - "[[<spell_will>] <spell_swap> <spell_you>] <spell_out> (for|to) <spell_into>"
          - "({person_name:_}|dad|mum|mom) [[is] going to|will|wants to|is] <spell_swap> [out] <spell_out> [out] (for|with|to|into) <spell_into> [instead]"
      - requires_context: {when: after_cast_spell}
        slots: {either_way: true, rethought: true}
        rare: ["(<second_thought>|i meant) [i meant [to]|i [do] want to|<spell_will>] <spell_swap> {face:out} (for|with|to) {face:into} [instead]", "<second_thought> ((make (it|that)|i meant) {face:into} [instead]|{face:into} (instead|not {face:_}))"]
  identify_cube:
    data:
      - requires_context: &cubes_in_play {when: [pick, swap, cubes_read]}
        rare: ["((is|was) there|(did|do) (i|we|she|he) (get|have|roll)) [a|an|any] {face:cube} [cube]"]
  tell_spell:
    data:
      - requires_context: {when: [pick, swap]}
        rare: ["<spell_is> {note_text:telling}"]
      - requires_context: {when: [pick, swap]}
        slots: {afresh: true}
        rare: ["(<second_thought>|change of plan) <spell_is> {note_text:telling}"]
  picks_left:
    data:
      - requires_context: {when: [pick, swap]}
        rare: ["how many [more] [cubes|picks] [more] ([can|do|does|may] <spell_actor> [still] (take|pick|get|have|choose|keep|have left|get to (pick|keep|take))|[are|have i got] left|to go)"]
  list_cubes:
    data:
      - slots: {which: picked}
        requires_context: {when: [pick, swap, after_cast_spell]}
        rare: ["(what (have i got|has (she|he) got|do i have|did (i|she|he) (pick|end up with)|have i picked|(is|was) [in] (the|my|her|his) [final|finished] spell [now])|<tell_me> (the|my|her|his) [final|finished] spell [back]) [so far|again]"]
  describe_cubes:
    data:
      - requires_context: *cubes_in_play
        rare: ["describe (them [all]|all [of] (them|the cubes|nine)|[my] cubes|each (one|cube)|everything)"]
  describe_cube:
    data:
      - requires_context: *cubes_in_play
        rare:
          - "what (could|does|might|can|would) <spell_cube> (mean|be|represent|stand for|be used for)"
          - "(describe {that_cube:cube}|what does {that_cube:cube} look like|what's on {that_cube:cube})"
          - "(what|how) about <spell_cube>"
      - requires_context: {when: just_describe_cube}
        rare: [and <spell_cube>]
  cubes_beside:
    data:
      - requires_context: *cubes_in_play
        rare: ["(what|which) [cube|cubes|one|ones] (is|are) (next to|beside|near|by|around) <spell_cube>"]
  read_cubes:
    data:
      - rare: ["what (is|are) on (my|the|our) cubes"]
      - requires_context: {when: [pick, swap]}
        rare: ["<spell_tell> (those|these) [out|back] [again]", "what (are|were) (the (first|last) (few|ones)|{cube_run:_})", "[sorry] [i was {reason:_}] what (were|are) (those|they|these) [again]"]
  finish_picking:
    data:
      - requires_context: {when: [pick, swap]}
        rare:
          - "(that's my lot|that will do [me|it]|that's (fine|plenty|everything)|[<spell_will>] (stop|stops|stopping|leave it) (there|at that)|i'm (good|set|ready|happy))"
          - "((just|only|<spell_actor> (am|is) (good|happy|fine) with|<spell_actor> only (need|needs|want|wants)) <spell_how_many>|(those|these) are (the ones|enough|all)|(two|three|four|five) (is|are) (enough|plenty|fine))"
          - "(that's all <spell_actor> (needs|wants)|nothing (else|more)|no others|<spell_actor> (don't|doesn't) (need|want) (any more|another [one]|anything else|a (second|third|fourth|fifth) [one|cube]))"
  let_spell_stand:
    data:
      - requires_context: {when: [swap, told]}
        rare:
          - "[<spell_actor>] ((has|have|makes|make|wants) no (swap|changes|change)|(likes|like|loves|love|approves [of]) <spell_it> [as (is|it is)])"
          - "[<spell_will>] <spell_leaves> (<spell_it>|(that|this) one) (alone|be|happen|work|stand|<spell_as_told>) [<spell_as_told>]"
          - "[<spell_actor>] (won't|don't|doesn't|[am|is|are] not [going to]) (touch|touching|(mess|messing|tamper|meddle|interfere) with|change|changing|mangle|tweak) (<spell_it>|(that|this) one|a thing)"
          - "(<spell_actor> [am|is|are] (good|fine|happy|okay) with (it|that)|[that's|it's] too (good|funny|nice|perfect) to (change|swap|touch|ruin|spoil|mess with)|i'll be (nice|kind|generous)|i won't be (mean|cruel|nasty)|i can't (improve on|top|beat) (it|that))"
          - "(no need to swap|no (swap|swaps) (for|on) (this|that) one|no more (swaps|swapping|changes)|as is|approved|(yes|yeah) go (on|ahead)|i'll allow it|nothing from me|(that's|it's) (fine|okay|good) (by|with) me|i'll let <spell_you> have (it|that) [one])"
          - "(<spell_goes_off>|<spell_is_done>)"
  acknowledge:
    data:
      - requires_context: {when: after_cast_spell}
        rare: ["(<spell_is_done>|(the|that|<spell_my>) spell (works|goes off|succeeds) [<spell_as_told>])"]
