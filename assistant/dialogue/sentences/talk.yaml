# Fragments that lean on a command beside them, and rarer wordings of what every game shares.

expansion_rules:
  along: "[<word_particles> [<word_particles>]]"
  rare_tries_to: "(<word_moving> <along> to|(keeps|keep|carries|carry) [on]|(uses (his|her|its|their|a) (reaction|action|turn)|goes on|proceeds|chooses|has got|have got|have|need|intends) to|must|(will|(is|are|am) going to|(wants|want|would like|decides) to) (try|attempt|have a go) (to|and|at))"
  band: "(a|an) (patrol|school|swarm|group|gang|pack|band|bunch|squad|shoal|horde|mob|party|troop|trio|cloud|flock|nest) of"
  onlookers: "(us|you|them|the party|the others|the group)"
  goes_by: "[is|are] (<word_moving>|<word_arriving>|<word_minding>|<word_striving>|<word_handling>|joins|join|guarding|guards|guard) <along> [(<word_prepositions>|<word_determiners>) {scenery:_}] [<onlookers> [{scenery:_}]]"
  of: "([the] {who:of}|{myself:of})"
  reason: "(for|because [of]|since|thanks to|due to|from|as|seeing as) {reason:_}"
  rare_rolled_amount: "{dice_sum:amount_dice} [of|worth of]"
  second_thought: "([no|oh|oh no] (wait|sorry|oops|whoops|hang on|hold on|actually) [no|wait|sorry]|no [no]|my (mistake|bad)|scratch that)"
  attacking_whom: "((attacking|biting|hitting|shooting|targeting) [at]|(swinging|aiming|going) (at|for))"
  oops: "[<second_thought>]"
  tonight: "(tonight|today|this (one|session|time|week|evening|fight|scene)|for (tonight|now|the night|a while|a bit))"
  absent_person: "({person_name:_} (can't (make it|come|be here|play)|(is|isn't) (here|coming|away|out|sick|ill)|has (to (go|leave)|left|gone home)|had to (go|leave)|went home|left) [early|<tonight>])"

lists:
  backwards: {values: [{in: "([the] (other|wrong) way (round|around)|backwards)", out: true}]}
  undone_thing: {wildcard: true, ends_at: [and, then, but, so]}
  action: {wildcard: true, kind: action}
  myself: {values: [{in: me, out: "@me||who"}]}
  scenery: {wildcard: true, kind: plain}
  it: {values: [{in: "(it|that|that one)", out: "@thing||"}]}
  reason: {wildcard: true, kind: reason}
  person_name: {wildcard: true, kind: person}
  note_text: {wildcard: true, kind: verbatim}
  a_face: {values: [{in: "(a|an) {small:attack_called+}", out: []}]}
  times: {values: [{in: twice, out: 2}, {in: thrice, out: 3}]}

intents:
  likewise:
    data:
      - slots: {stands: alone}
        rare:
          - "([the] ({who:actor}|{whose:actor}) (too|as well)|and [the] ({who:actor}|{whose:actor}))"
          - "[do] same [thing] ((for|goes for|from) [the] {who:actor}|(with|to|on) [the] {who:target})"
          - "(give [the] {who:target} same [thing]|[the] {who:actor} (gets|takes|has) same)"
      - slots: {stands: alone, does: likewise}
        rare:
          - "([the] {who:actor} [will|wants to] ((does|do|tries|try|tries to do) ([it] too|[it|that] as well|same [thing]|likewise|it|that)|does|(has|have) a (go|try) [at (it|that)] [too|as well]|follows [suit]|joins in|gives it a (go|try|shot)))"
          - "[[the] {who:actor}] (does|do|tries|try) (same [thing]|that) [but] (with|to|on|at|against) [the] {who:target}"
          - "([do|try] (same [thing]|that|it) again|[go] again) [but] (with|to|on|at|against) [the] {who:target}"
      - slots: {stands: alone, does: again}
        rare: ["[the] {who:actor} ([does|tries] (same [thing]|that|it)|[goes|go]) again [but] (with|to|on|at|against) [the] {who:target}"]
      - slots: {stands: alone, does: ask}
        rare: ["[what|how] about [the] ({who:actor}|{whose:actor})"]
      - slots: {stands: alone, does: likewise}
        requires_context: {when: after_heal}
        rare: ["[the] {who:actor} (has|have|gets|eats|takes) (some|one) (too|as well)"]
      - slots: {stands: alone, does: next}
        rare: ["then [the] {who:actor}"]
      - slots: {stands: alone, does: likewise}
        requires_context: {when: [after_check, after_task]}
        rare: ["[let] [the] {who:actor} [<tries_to>] ((has|have) a (go|try|crack) at (it|that)|(follows|follow) (him|her|them) [roll for (both|each|them)|and (tries|does) same [thing]])"]
      - slots: {does: fight}
        rare:
          - "[the] {who:actor} [takes|take|tries|try|gets|get|on|at|for|after|takes on|handles|(switches|moves on) to] [the] {who:target}"
          - "then [again|once] (at|on|for|after) [the] {who:target}"
          - "(switches|moves on|turns|goes on) to [the] {who:target}"
      - slots: {only_for: remove}
        rare: ["[the] {who:actor} ((go|goes|leave|leaves|<word_moving>) with (him|her|it|them)|(follows|follow) [him|her|it|them])", "(taking|takes|take) [the] {who:actor} with (him|her|it|them)"]
      - slots: {stands: alone, does: likewise}
        rare: ["[the] {who:actor} (joins|join|piles in with|copies|follows) [the] {who:_} in (that|it|attacking)"]
      - slots: {stands: alone, does: also}
        rare: ["((do (that|it|the same)|same again|again) ({times} [more]|{count:times} [more] times)|{times} more|{count:times} more times)"]
      - slots: {stands: alone, does: also}
        rare: ["((so|as) (does|do|will)|including) [the] {who:actor}", "(another|one) [one] (at|on|for) [the] {who:target}"]
      - slots: {stands: alone, does: again}
        rare: ["same [thing] again [for|from] [the] {who:actor}", "[the] {who:actor} ((does|do) (it|that|same [thing]) again|[(wants|want) to] (tries|try|goes|go|rolls|roll) [it|that] again|(has|have|takes|take) another (go|try|shot)|again|keeps (trying|at it|going|it up)|(goes|comes|<word_moving>) (back [in]|in) for (more|another [go|one]|seconds))"]
  qualify:
    data:
      - rare: ["(except [for]|but not|apart from|other than) [the] {who:but_for}"]
      - slots: {is_a_roll: true}
        rare: ["([let's|i'll|you can|better] roll (for (it|that)|it)|(give me|make|that's|that needs|it needs|i need) a (roll|check) [for (it|that)])"]
      - rare: ["<of> (rolled|got|rolls|gets|threw) {a_face:attack_called+} and {a_face:attack_called+}", "<dice_from>", "({times} [over|more]|{count:times} [more] times)"]
      - slots: {manner: instead}
        rare: [instead, "instead of [the] {who:_}"]
      - rare: ["before (he|she|it|they|anyone) (can|has|have|gets|get|knows|know|notices|notice|reacts|react|sees|see|spots|spot) [us|me|him|her|them|{reason:_}]"]
      - slots: {manner: correction, stands: first}
        rare: ["((no [no]|sorry|oops|whoops|my (mistake|bad)|scratch that) [wait|sorry|actually] [i (meant|mean)]|wait no|actually no|[wait] i (meant|mean)|correction|(redo|rework|recalculate) (that|it) [but])"]
      - slots: {manner: rethought, stands: first}
        rare: ["[wait] actually [wait]"]
      - slots: {manner: odds, stands: first}
        rare: ["(what (if|happens if|would happen if)|suppose|supposing|how likely [is it] [that|if]|[what are|what's] [the|my|our|his|her] <odds_word> [if|that|of|when|for])"]
  correct:
    data:
      - requires_context: {when: yes_no}
        rare: ["<yes> [to|at|on|it's|i (meant|mean)] [the] {who:target}"]
      - rare:
          - "<second_thought> [i (meant|mean)|it's|it was|that was|make (it|that)|that should (be|have been)] [on|at|to|against] [the] {who:target} [instead] [not [the] {who:_}]"
          - "[<second_thought>] (i (meant|mean)|(it|that) was [meant|supposed]|that should (be|have been)|make (it|that)) [to (be|say)] [on|at|to|against] [the] {who:target} [instead] [not [the] {who:_}]"
          - "[<second_thought>] (that|this|the) [last] (one|bite|attack) (should (be|have been)|was meant to be|was supposed to be) [on|at|for|against] [the] {who:target}"
          - "[<second_thought>] (i|he|she|they|it|{who:_}) (rolled|got) [a|an] {total:number} not [a|an] {total:was}"
          - "<second_thought> (i|he|she|they|it|[the] {who:_}) (was|were) [meant to be|supposed to be] <attacking_whom> [the] {who:target} [instead]"
          - "<second_thought> (that|it) was me {who:target}"
          - "[<second_thought>] ([the] {whose:roller} (roll|total) (was|is|should be) [a|an] {total:number}|i said {total:number} for [the] {who:roller})"
          - "[<second_thought>] [the] {total:number} (was|is) [the] {whose:roller} [roll|total] [not [the] {whose:_}]"
          - "<second_thought> (only|just) [the] {who:target}"
          - "[<second_thought>] (that|it) was [the] {who:doer} (biting|attacking|rolling|shooting|(who|that) (bit|attacked|rolled|shot)) [not (me|him|her|[the] {who:_})]"
          - "[<second_thought>] [(it's|it was|that was|that's|(you have [got]|i (said|got|had)) (it|that|those|them))] {backwards:is_reversed}"
          - "[<second_thought>] (change|correct|set|make) [the] {whose:roller} (roll|total|dice) [to] [a|an] {total:number}"
          - "[<second_thought>] wrong (target|one|fish|guy|person|name|{who:_}) [i (meant|mean)|it's|(it|that) was] [the] {who:target}"
          - "[<second_thought>] (i (meant|mean)|it was|that was|that's|it's|(it|that) should (be|have been)|make (it|that)|change (it|that) to) [only|just] [a|an] {total:number} [wounds|wound|hits|hit|damage|hexes|hex|of them] [instead] (not [a] {total:was}|instead)"
          - "<second_thought> [i (meant|mean|rolled|got)|it was|that was|that's|it's|(it|that) should (be|have been)|make (it|that)] [only|just] [a|an] {total:number} [wounds|wound|hits|hit|damage|hexes|hex|of them] [not [a] {total:was}]"
          - "[<second_thought>] (i (meant|mean)|(it|that) should (be|have been)|make (it|that)) [only|just] {total:number} [wounds|wound|hits|hit|damage] (for|on|to) [the] {who:roller} [not {total:was}]"
          - "[<second_thought>] there (were|are|was|should be|should have been) (only|just|actually) {count:number} [of them|{who:_}]"
          - "[<second_thought>] ((it|that [last (bit|one)]) (should [only] (be|have [only] been)|was only|was just)|make (it|that)|change (it|that) to) [only|just] [a|an] {total:number} [wounds|wound|hits|hit|damage|hexes|hex|of them|{who:_}]"
  roll_again:
    data:
      - slots: {in_its_place: true}
        rare:
          - "[<i_want>] (reroll|re roll) (that|the|my|his|her|{whose:_}) [last] (attack|bite|check|one|shot|swing)"
          - "(<spoilt> [so] <once_more>|<once_more> [because] <spoilt>|[can (i|we) (get|have)|i want|give (me|him|her)] [a] (do over|mulligan|reroll))"
        expansion_rules:
          spoilt: "([(that|it) (was|is)] [a|one|that|the|my] [die|dice|of them] [was|is|were|landed] cocked [die|dice]|(a die|dice|one|one of (them|the dice)|it) (fell|went|rolled|landed) (off|on|under) the (table|floor))"
          once_more: "[<i_want>] ((reroll|re roll) [that|it]|(roll|do) [that|it|that one] again)"
      - slots: {anything: true}
        sentences: [again]
        rare: ["((do|try) (it|that|the same [thing]) again|same again|try again|go again|same [thing|move|attack] [again]|another (one|bite|attack|go|swing|try)|keep (attacking|biting|at it))"]
  call_total:
    data:
      - requires_context: {when: dice}
        rare:
          - "[<i_rolled>|(mine|his|hers|theirs) is|(his|her|their) (total|roll) [is]|it came (up|to)|that (is|was)|it's] [only|just] [a|an] {total} [on the dice|total|for (me|him|her|them|us|the (gm|referee))|from me]"
          - "{boxcars:total}"
          - "[<i_rolled>|[the] {who:roller} (got|rolled|has|gets)] [a|an] {total} [total] {with_bonus}"
        lists:
          boxcars: {values: [{in: "(boxcars|box cars)", out: 12}]}
          with_bonus: {values: [{in: "((with|including|counting|after) [my|his|her|their|its|the] (bonus|bonuses|modifier|modifiers)|(bonus|bonuses) included|all in)", out: true}]}
  dismiss_query:
    data:
      - requires_context: {when: query}
        rare: ["(n|no (wait|hold on|hang on|no))", "[no] not (yet|that|now|really|this time)", "([i'd|we'd] (better|rather|best) not|let's not|no need|hold off)", "no (it's|that's|this is) (a (new|separate|different)|another) (attack|bite|roll|check|move|one)"]
  cancel:
    data:
      - requires_context: {when: choice}
        metadata: {exact: true}
        rare: ["(nobody|no one|neither [of them]|none of them) [does|is]"]
  claim:
    data:
      - metadata: {example: "I'm Pearl"}
        sentences: ["i'm [playing] {who}"]
        rare: ["(i (play|will play|(will|shall) be [playing]|am playing as|am going to (play|be [playing])|will take|have got)|this is|my (character|fish) is|my name is|call me|it's me) {who} [here|speaking|<tonight>]", "[it's] {who} (here|speaking|again|is (me|mine|my (character|fish)))", "([it's] {who} now|i'm being {who} [<tonight>]|i'm {who} again)"]
      - slots: {only: true}
        rare: ["(i'm [playing] {who} (now|instead|from now on)|now i'm [playing] {who}|i'm (switching|changing) to {who})"]
  who_am_i:
    data:
      - rare: ["who am i [playing] [again]"]
  greet:
    data:
      - rare: ["(hello|hi|hey there|hi there|hello there|good (evening|morning|afternoon)|are you (there|listening|on|awake|ready)|can you hear (me|us)|anybody there) [everyone|everybody|all]"]
  acknowledge:
    data:
      - rare: ["[hang on|hold on|wait] ([give (me|us)|just] (a|one) (second|sec|minute|moment)|(let me|i'm) (count|counting|think|thinking|add|adding) [them|it] [up])"]
      - rare: ["([let's] take five|[{who:_}|i|he|she] (takes|take) one for the team|never mind i (found|have got|have|see) (it|them|that))"]
      - rare: ["(i'm [the|your] (gm|game master|referee) [tonight]|let's (get started|begin|get going|play)|thanks|thank you [very much]|cheers|nice [one]|great|cool|awesome|perfect|ouch|good|got it|wow|phew|ha|haha)"]
  undo:
    data:
      - rare:
          - "[<second_thought>] [<i_want>] (undo|take back|rewind|reverse) [the] {whose:whose} [last] ({undone:what}|move|turn)"
          - "[<second_thought>] [<i_want>] (undo|take back) (the|that) [whole|entire] {undone_thing:what}"
          - "<second_thought> (scrap|forget|ignore) that {undone:what}"
          - "[<second_thought>] [<i_want>] (undo|take back) (that|the) [last] {undone:what} (of|by|from) [the] ({whose:whose}|{who:whose})"
          - "[<second_thought>] [<i_want>|can we] take (that|the) [last] ({undone:what}|move|one) back"
          - "[<second_thought>] [<i_want>] (retcon|unwind|rewind) (that|it)"
      - requires_context: {when: just_undo}
        rare: ["([and] the (other|one before [that|it]) [one] (too|as well)|and the (other one|one before [that|it]))"]
      - slots: {whole_line: true}
        rare:
          - "[<second_thought>] [<i_want>] ((undo|take back|reverse|scrap|scratch|cancel|forget) (all [of] (that|those|it|this)|[that|the] (whole|entire) [last] (line|thing|lot|turn|round|sequence)|everything (i|we) said|(that|the) last line|those [moves])|take (all [of] (that|those|it)|(that|it|them) all) back)"
      - rare:
          - "[<second_thought>] [<i_want>] (undo|take back|reverse|scrap) (both [of (those|them)]|the last two|those two) {two:steps}"
          - "[<second_thought>] (that (never happened|doesn't count|shouldn't have happened)|i didn't mean (that|it|to do that)|that was wrong|that's not what (i|we) (meant|said|wanted|rolled) [undo (it|that)]|(ignore|disregard|forget) (that|the) last (one|move|thing|roll)|pretend (that|it) (didn't happen|never happened)|(undo|take back) (the|that) [last] (sunrise|rest|healing|note|trait|arrival|check|race|shock))"
        lists:
          two: {values: [{in: "[moves|rolls|attacks|bites]", out: 2}]}
  overrule:
    data:
      - rare:
          - "(i'm the (gm|referee) [and] i allow it|[the] (gm|referee) (says|said) (yes|okay|it's (fine|okay))|[the] (gm|referee) (approves|okays it)|let (it (through|go|happen|slide)|(him|her|them) (have|do|keep|try) it)|that's (allowed|fine by me)|it's allowed|i'll let (it|that) (go|slide)|allowed|allow (him|her|them) [to])"
  ask_first:
    data:
      - slots: {meant: quit, question: "It's saved. Stop for tonight?"}
        rare: ["(that's (it|all|enough)|we're (done|finished)|<i_want> (stop|end|finish|wrap up) [there|here]) for (tonight|today|the night) [and] save [the game|it|everything]", "(good night|goodnight|goodbye|bye|<i_want> wrap (it|things) up) [everyone|everybody|all]"]
  odds:
    data:
      - requires_context: {when: asking}
        rare: ["(<odds_word>|how likely)"]
  go_ahead:
    data:
      - requires_context: {when: after_odds}
        rare: ["[yes|<i_want>] (go for it|do it|roll it|go ahead|try it|risk it)"]
  last_result:
    data:
      - rare:
          - "(who won [that|that one]|did (it|that|he|she|i|they) (hit|land|work|succeed|make it|get away|miss|win)|(does|do) (it|that|he|she|they|i) (hit|land|work|succeed|make it|get away)|what [just] happened [there|just now]|was that a hit|how did (that|it) go)"
          - "how many [of them] (did (that|it|he|she|i|we) (get|kill|hit|drop|take (out|down))|went down|fell|died)"
          - "how (much damage|many (hits|wounds)) (did (that|it) do|was that)"
          - "did (that|it|he|she|i|we) (get|hit|kill) (any|anyone|anything|any of them)"
  why:
    data:
      - requires_context: {when: after_a_roll}
        rare: ["what did [the] {who:_} get [again]", "why {count:number} [wounds|hits] (on|for|to) [the] {who:on}", "why (did|does|didn't|doesn't|don't) (i|he|she|it|they|{who:_}) (get|have|add) [my|his|her|its|their|a] (plus {small:_}|bonus)"]
      - requires_context: {when: asking}
        rare: ["(why|how come) [{who:_}] [{count:_}] [{who:_}] [{count:_}]", "(where|how) [{who:_}] [{count:_}] (come from|work out|worked out|calculate|add up)", "(what|which) (bonus|bonuses) (was|were|did) [{who:_}]", "(was|were|did|does|is) [{who:_}] (included|include|counted|count) [{who:_}]"]
  where_are_we:
    data:
      - requires_context: {when: dice}
        rare: ["(what (am i|are we|is {who:_}) rolling|what do (i|we) roll|how many [dice] [is that|was that|do (i|we) (roll|get)|again])"]
  single_dice:
    data:
      - requires_context: {when: asking}
        rare: ["what (did|was|were) [{who:_}] (roll|rolled|rolls|dice|totals) [{who:_}]", "(dice|faces|rolls) (for|on|of|from|in) (that|the) [last] (bite|attack|roll|check|one)", "how many dice (did|was) [{who:_}|he|she|it|they|i|we|that] (roll|throw|use|get)", "how many dice (was|were) (that|those) [{who:_}]"]
  recap:
    data:
      - requires_context: {when: asking}
        rare: ["(recap|summary|what happened [so far|tonight]|what we (did|done)|story so far)"]
      - rare: ["(previously on|[<tell_me>] where we left the story)"]
  who_is_playing:
    data:
      - requires_context: {when: asking}
        rare: ["who (party|playing|players|everyone is|everybody is|we got|have we got)"]
  save:
    data:
      - rare:
          - "how (do|can) (i|we) save [the game]"
          - "(do (i|we) (need|have) to save|does (it|this) save [automatically|by itself])"
  help:
    data:
      - rare: ["i (am blind|can't see [the (dice|cubes|screen)])"]
