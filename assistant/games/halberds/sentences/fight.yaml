verbs:
  heals: [bandage up]
  rests: ["rest|heal|recover|sleep [up]"]
  falls: [die|fall|drop, go down, drop dead]

expansion_rules:
  some: "({count}|{one:count}|{another:count}|<rare_one_more>) [more|extra]"
  foe_hits: "({count:hits} (hit|hits|hearts|hit points) [each]|hits {count:hits})"
  foe_bonus: "([a] [bonus [of]] <bonus> [bonus|<rare_when>]|[a] bonus {small:bonus})"
  rare_when: "when <he> {deed:_}"
  rare_got: "((he|she|it|who|they) (is|has|have) [only] [got]|give (him|her|them))"
  rare_scrap: "(lose|scrap|ditch)"
  rare_adds: "[and] [he|she|it|they] (adds|add) {small:bonus}"
  foe_stats: "[with|who has|that has|it has|it's|he has|he's|<rare_got>|they have|give it|at|each with] (<foe_hits> [[and|with|at] [it's|is|gets] <foe_bonus>|<rare_adds>]|<foe_bonus> [[and|with] [has|it has] <foe_hits>])"
  add: "[<i_want>] (add [in]|bring (in|on|out)|put [in]|stick [in]|drop in|chuck in|spawn|throw in|send in|(we|i) need|in (comes|come)|out (comes|come)|introduce|give (me|us)|enter|there (is|are)|here (comes|come)|(we|they|you|the party) (meet|meets|encounter|encounters|encounters|run into|runs into|comes across|come across|face|faces|are attacked by|are ambushed by|are fighting|are up against|find|see|spot)|(start|begin|set up) (a|the) (fight|battle|encounter) (with|against)|let's have|we (have|have got)|have)"
  to_the_fight: "((to|into|in) the (fight|battle|scene|encounter|room)|in)"
  apiece: "{each}"
  initiative: "(initiative|first move|<rare_init>)"

lists:
  any_kind: {wildcard: true, ends_at: [character, player, with, plus, minus, hits, to, and, called, named, at, in, "on", from, who]}
  each: {values: [{in: "(each|every|all|both|apiece)", out: true}]}

intents:
  add_foes:
    data:
      - metadata: {example: Add five orcs}
        sentences:
          - "<add> [<some>|some|[a] (group|pack|band) of [{count}]] {kind} [<named>] [<foe_stats>] [<to_the_fight>]"
          - "(<some>|some|a (group|pack|band) of [{count}]) {kind} (<arrives>|attack|attacks|ambush (us|the party)) [<foe_stats>]"
          - "new (opponent|monster|enemy) [a|an] {kind} [<foe_stats>]"
          - "add (an opponent|opponents|a monster)"
      - metadata: {example: Add an ogre with five hits and plus two}
        sentences:
          - "<add> [<some>] [new (opponent|monster|enemy) [called] [a|an]] {any_kind:kind} <foe_stats>"
          - "<some> {any_kind:kind} <arrives> <foe_stats>"
          - "([make|create] [a] new|(make|create|make up|invent|add) (a|an)) (opponent|monster|enemy) [called|named] [a|an] {any_kind:kind} [<foe_stats>]"
          - "(add|bring in|spawn) <some> {any_kind:kind} [<to_the_fight>]"
  edit_kind:
    data:
      - metadata: {example: "Set the boar's bonus to plus one"}
        sentences:
          - "(set|change|make) [the] ({kind}|{whose:kind}) bonus [to] (<bonus>|{small:bonus})"
          - "(a|an) {kind} (has|should have) <foe_stats>"
          - "(from now on|change the entry so) {kind} (have|has|get) <foe_stats>"
  remove:
    data:
      - metadata: {example: The orcs run away}
        sentences:
          - "([the|all the|both|both the|the remaining|the rest of the] {foe:who}|({count}|{one:count}) [of the] {foe:who}) [all] <flees> [and <flees>]"
          - "(remove|dismiss|take out|get rid of|clear|<rare_scrap>) <some_foes> [from the (fight|battle)]"
          - "take <the_foe> out [of the (fight|battle)]"
          - "<the_foe> <flees> [so] (take (him|her|it|them) out [of the (fight|battle)]|remove (him|her|it|them))"
          - "remove [the character] <hero> [from the game]"
      - slots: {who: all opponents}
        sentences: ["[all] the (enemies|opponents|monsters) <flees>"]
  give_initiative:
    data:
      - metadata: {example: The orcs go first, exact: true}
        sentences:
          - "<anybody> [will|(gets|get) to] ((start|starts|begin|begins)|(go|goes|act|acts|move|moves|strike|strikes|attack|attacks) first|(goes|go|is|are) [up] next|(has|have|gets|get|takes|take|wins|win|starts with|start with|seizes) [the] <initiative>)"
          - "(give|pass|hand) ([the] <initiative> [over|back] to <anybody>|<anybody> [the] <initiative>)"
          - "([the] <initiative> (goes|passes) to|<initiative> to) <anybody>"
          - "[it's] <whose> turn"
  get_up:
    data:
      - sentences: ["<hero> (gets|stands) [back] up [again]", "<hero> gets [back] (to|on) <their> feet"]
  end_fight:
    data:
      - metadata: {example: End the fight}
        sentences:
          - "[<i_want>] (end|finish|stop|close|wrap up) [the|this] (fight|combat|battle|encounter)"
          - "[the|this] (fight|combat|battle|encounter) ([is] (over|done|finished|won)|ends|has ended)"
          - "([<i_want>] wrap (the|this) (fight|battle) up|(we are|we're) (out of|done with) (combat|the fight))"
          - "([that's the] end of [the]|we (win|won) the) (fight|combat|battle|encounter)"
  wound:
    data:
      - metadata: {example: Boris takes two hits}
        sentences:
          - "<lead> {each} [of] [the] {foe:targets+} <suffers> (<amount> [more]|another) <hits> [{each}] [{instead:manner}]"
          - "<lead> [give|deal|do|put|mark|apply|inflict|that's] <amount> [more] (hit|hits) (to|on) <targets>"
  heal:
    data:
      - metadata: {example: Give Boris a hit back}
        sentences: ["<lead> [give] <amount> [<hits>] back (to|for) <targets>"]
      - slots: {full: true}
        metadata: {example: Everybody rests up to full}
        sentences:
          - "<targets> [all] [<rests>|goes|go] [all] <to_full>"
          - "(heal {side:targets+}|(heal|patch|rest) {side:targets+} up|rest <targets> <to_full>)"
          - "<targets> [all] ([is|are] fully rested|(rests|rest) up|(takes|take|has|have) a [good] (long|full) rest [and <rests> <to_full>])"
  set_hits:
    data:
      - metadata: {example: Set Boris to four hits}
        sentences:
          - "(set|put) (<who>|<whose> hits) (to|at|on) {small:hits} [hit|hits]"
          - "<who> ((is|should be) [down|back] (to|at|on) {small:hits} [hit|hits]|(has|should have) {small:hits} (hit|hits) [left])"
      - slots: {hits: 0}
        metadata: {exact: true}
        sentences: ["<hero> (is down|goes down|is knocked out)"]
  fell:
    data:
      - metadata: {exact: true}
        sentences:
          - "(<hero> (dies|is (dead|killed))|kill [off] <hero>)"
          - "<some_foes> (<falls>|(is|are) (dead|down|killed|defeated))"
          - "kill [off] <some_foes>"
  revive:
    data:
      - sentences: ["(revive|resurrect) <hero>", "bring <hero> back [to life|from the dead]"]
  stop_bleeding:
    data:
      - metadata: {example: Put a tourniquet on Boris}
        sentences:
          - "[{hero:_}] (put|puts|apply|applies|tie|ties) a tourniquet (on|to) <hero>"
          - "[{hero:_}] (cauterize|cauterizes|cauterise|cauterises|stop|stops) <whose> (wound|bleeding|stump)"
          - "<hero> (gets a tourniquet|stops bleeding)"
  mend_bones:
    data:
      - sentences: ["<whose> [broken] (bone|bones|rib|leg|arm) (has|have|is|are) (healed|mended)"]
  roll_death:
    data:
      - sentences: ["roll [on] the death [and dismemberment] table for <hero>", "<hero> rolls on the death [and dismemberment] table"]
        rare: ["roll [for] death [and dismemberment] for <hero>"]
  how_is:
    data:
      - metadata: {example: "How many hits does Mira have?"}
        sentences: ["[what's|<tell_me>] [the|a] (status|health|condition) [report|check] (of|on|for) the fight", "who's (in the fight|still (standing|here|up))"]
      - metadata: {example: "How many orcs are left?"}
        sentences:
          - "how many [of the] {foe:who} [are|are there|do we have|have we [still] got] [still] [left|standing|remaining|remain|alive|up|there]"
          - "[are there] any {foe:who} [still] (left|standing|up|alive)"
          - "(count the {foe:who}|[what's] the {foe:who} count)"
      - slots: {who: all opponents}
        sentences:
          - "how many (enemies|opponents|monsters|foes|bad guys|of them|are) [are] [still] (left|standing|there|remain)"
          - "((who|what) are we (fighting|facing|up against)|(who's left|what's (left|still standing)) [in the fight]|list the (enemies|opponents))"
  whose_turn:
    data:
      - metadata: {example: "Who has the initiative?"}
        sentences:
          - "[<tell_me>] (who|which side) (has|has got|holds|gets|got|is got) [the] initiative"
          - "[<tell_me>] (whose (turn|go|move|initiative) [is it|it is]|who (goes|is|acts) (next|first|up|up next|now))"
          - "(do|does) (we|they|[the] {who:_}) [still] have [the] initiative"
          - "(have|has) (we|they|[the] {who:_}) [still] got [the] initiative"
  who_guards:
    data:
      - sentences: ["who is ({hero:_} guarding|guarding [{hero:_}|who|whom])", "is {hero:_} [still] guarding [{hero:_}]"]
