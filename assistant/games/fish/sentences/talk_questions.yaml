# Rarer wordings of the look-ups. Those for when `asking` go by their key words alone.

expansion_rules:
  worst_off: "([the] (most|worst|more|worse) (hurt|wounded|injured|off)|hurt [the] (worst|most|worse|more)|[the] (weakest|lowest|healthiest|closest to (dead|death|dying|lunch)))"
  of_us: "(of (us|you|them|the (players|party))|player[s]|fish)"
  baddies: "(enemy|enemies|foe[s]|baddie[s]|bad guys|critter[s]|monster[s]|opponent[s])"

intents:
  way_to:
    data:
      - metadata: {example: "Where is the nearest weed?"}
        sentences: ["where's the {water:toward}"]
      - requires_context: {when: asking}
        rare: ["(where|which (way|direction)|how (far|many hexes|do)|any|is there) {water:toward}"]
  look_around:
    data:
      - rare:
          - "(do|can) (we|i) see anything [else] [<place>]"
          - "(terrain|what's here|what's ahead|what is (it|the water) like [here]|(describe|what is) this (place|hex|area))"
          - "{who:_} (looks|has a look|peers|scans) (around|about|[to the] {way:direction})"
          - "(what (is|lies) (in front of|ahead of|above|over) us|(is there|do we see) anything [to the] {way:direction}|anything [to the] {way:direction}|how (deep|thick) is the weed [here]|are we (in|under|at) the {water:_} [yet])"
      - requires_context: {when: asking}
        rare: ["(see|visible|sight|surroundings|around us|terrain) [{way:direction}]", "what {way:direction}"]
  where_is_the_party:
    data:
      - rare: ["((show|describe|<tell_me>) the map|[map|our|party] (position|location))"]
      - sentences: ["where are we (now|right now)"]
      - requires_context: {when: asking}
        rare: ["(where (map|party|exactly|now)|(what|which) (hex|column|row|coordinates)|position|location|how (many (turns|hexes [gone|come|travelled|traveled|swum|moved])|far (come|gone|travelled|traveled)))"]
  who_lives_here:
    data:
      - metadata: {example: "Who lives here?"}
        sentences: ["who lives here"]
        rare: ["((who|what) (lives|rules|runs|controls|owns|holds|is in charge [of])|does (anyone|anybody|anything) live) <place>", "whose (territory|waters|turf|water|place) (is this|are these|are we in)"]
      - requires_context: {when: asking}
        rare: ["(who|what|anyone|anybody|anything) (live[s]|rules|inhabits)"]
  who_is_here:
    data:
      - sentences: ["is anyone here", "(who|(what|which) critters) (is|are) in play"]
        rare: ["((is there|do we see|can we see) (anyone|anybody)|is there anything) [else] [<place>]", "(who|what) (else is|is) (in play|around|nearby|still (here|around|in play)|with us|in the fight|left)", "((anyone|anybody|anything) <place>|who is here (now|right now)|(is|are) [the] {who:_} still (here|around|in play))", "(end [the] (fight|combat)|(fight[s]|combat) [is] over)", "((who|what) are we (fighting|facing|up against)|who is [still] (fighting|attacking) us)", "how many (enemies|critters|opponents) [are] [there|left|in play]"]
  who_may_advance:
    data:
      - sentences: ["who has a die to spend"]
        rare: ["(did|has) {who:_} (get|got|use|used) <new_die> [yet]"]
      - requires_context: {when: asking}
        rare: ["[{who:_}|everybody|everyone] (spend|spent|unspent|advancement (die|dice)) [theirs]", "who [still] (has|needs|got) to (choose|pick)"]
  whose_turn:
    data:
      - sentences: ["whose turn is it"]
        rare: ["(who (goes|is|acts) (first|next|up)|who has [the] initiative|roll [for] initiative|what's the turn order)"]
  how_is:
    data:
      - slots: {who: "*"}
        rare: ["(who|which of us) is <worst_off> [in the party|of us]"]
      - slots: {who: "@foes||who"}
        rare: ["(which (<baddies>|of the <baddies>) is <worst_off>|<baddies> <condition>|how are the <baddies> [doing|looking])"]
      - rare: ["which [of the] <who> is <worst_off>"]
      - slots: {who: "@they||who"}
        rare: ["which [one|of them|of those] is <worst_off>", "how many [of them] (now|are there|are left|are still (alive|up|here)|remain|left)"]
      - requires_context: {when: asking}
        expansion_rules:
          state: "(hurt|wounded|wound[s]|health|healthy|taken|damaged|levels|alive|dead|lunch|doing|looking|left|status|shape|condition|okay|fine|injured|hp|hit points|standing|full)"
        rare: ["[how] [<state>] <who> [{small:_}] <state>", "[how] <state> <who>", "how (is|are|about|many) <who>", "(what about <who>|<whose> at)", "(who|anyone|anybody|everyone|everybody) <state>"]
  read_attribute:
    data:
      - requires_context: {when: asking}
        rare: ["(what|how|is) (<whose>|<who>) [dice] {attribute} [{small:_}]", "how (many|much|good) [dice] {attribute} <who>", "how many dice <who> {attribute}", "how {speedy:attribute} [is|are] <who>"]
        lists:
          speedy: {values: [{in: "(fast|quick)", out: swim}]}
      - rare:
          - "([what's] <whose> {pool_for:attribute} (pool|dice)|how many dice do[es] <who> [[get|roll|have] to] {pool_for:attribute} [with|[from|against] a bite]|how many dice do[es] <who> (get|roll|have) (when|for) [(he|she|i) (is|am)] {pool_for:attribute})"
          - "(how many (cubes|picks) (do[es]|can) <who> (get|pick|take) [for a spell]|(can|does) <who> (cast spells|do magic|have [any] magic)) {with_magic:attribute}"
        lists:
          pool_for: {values: [{in: "(attack|bite)", out: bite}, {in: "(defence|defense|defend|defending|dodge|dodging|swim|get away|escape|avoid)", out: swim}]}
          with_magic: {values: [{in: "[at all]", out: magic}]}
      - rare:
          - "(is|are) <who> {comparative:attribute} than [the] {who:other}"
          - "who is {comparative:attribute} <who> or [the] {who:other}"
          - "how good a {comparative:attribute} is <who>"
        lists:
          comparative: {values: [{in: "(faster|slower|quicker|swimmer)", out: swim}, {in: "(stronger|weaker|tougher|bigger|biter)", out: bite}, {in: "(more magical|caster)", out: magic}]}
  read_sheet:
    data:
      - rare: ["(<tell_me>|what's on) [out] <whose> [character] sheet [back]", "(what (has|have|do[es]) <who> (got|have)|what's <who> got|<tell_me> what <who> <has_got>)", "((describe|what's the deal with) <who>|(what are|<tell_me>) <whose> (stats|attributes|numbers) and traits)", "(what (is|are) <who> (good|best|bad) at|[<tell_me>|{person_name:_} wants to know] what <who> is (good|best) at)", "(what|how) about <who> (what (has|does)|what's) <pronoun> (got|have)", "what can <who> do", "what is {player:who} like", "[the] stat block (for|of) <who>", "(tell (me|us) about|who is) {player:who}", "what do[es] <who> look like"]
      - slots: {who: "@same||who"}
        rare: ["(stats|sheet)"]
      - slots: {who: "@party||who"}
        rare: ["([<tell_me>|what are] (everyone's|everybody's|our|the party's|all (the|our)) (stats|[character] sheet[s]|bite swim [and] magic) [and (traits|wounds)]|tell (me|us) about (everyone|everybody|the (party|characters)))"]
      - requires_context: {when: asking}
        rare: ["how (tough|strong|big|dangerous) <who>", "(<whose>|<who>) (sheet|stats|stat block|attributes|numbers|dice)", "(sheet|stats|stat block|attributes|how many dice) <who>"]
  read_traits:
    data:
      - requires_context: {when: asking}
        rare: ["(<whose>|<who>) (trait[s]|(have|has|got) {trait:_})", "(trait[s]|how (much|many) {trait:_}) <who>", "(damage|wounds) (<who>|<whose> bite) (do|deal)", "how many <who> pick[s]", "how many [trait] picks [leave] <who>"]
      - rare:
          - "(<whose> traits|what [(sort|kind) of] traits (has|have|does|do) <who> (got|have))"
          - "((has|have) <who> got {trait:_}|how many (more|traits|picks) (can|does|has) <who> (pick|take|got|have) [left])"
          - "(can|does) <who> (speak|understand|know) ({tongue:_}|solresol)"
          - "(what|which) languages (do[es]|can) <who> (speak|know|understand)"
      - requires_context: {when: [just_explain_trait, just_who_has]}
        rare: ["(do[es] <who> have|(has|have) <who> got) (it|that)"]
  past_spells:
    data:
      - rare: ["<whose> [past|previous|earlier] spells [so far]"]
      - requires_context: {when: asking}
        rare: ["(<whose>|<who>) (cast (before|already|earlier|so far)|last spell|spells)", "spells <who>"]
  explain_trait:
    data:
      - rare:
          - "(how|what) does ({it:trait} [trait] (do|work)|{trait} (work|do) [i mean] the trait)"
          - "what does [that] (second|last) one do {the_last:trait}"
          - "(do[es]|doesn't) <a_trait> (help|work|count|apply|protect) (against|on|with|when|if (you|i)) ({trait:_}|that|spells|a spell|{defending:_})"
          - "(do[es]|would) ({trait:_}|spells|a spell) (set off|trigger) {trait}"
          - "(does|do) [<their>|{whose:_}] {trait} (hurt|wound) the (attacker|biter)"
        lists: {the_last: {values: [{in: "[again]", out: "@thing||"}]}}
      - requires_context: {when: just_explain_trait}
        rare: ["and {trait}"]
      - requires_context: {when: asking}
        rare: ["(what|how|does|explain|is|can) {trait} (do[es]|work[s]|mean|help|stack|give|count|apply|add)", "what does {whose:_} {trait} (do|give|mean)", "what happens [if|when] [bite|attack|bites] [something|someone] {trait}", "what traits (pick|choose|available|are there)", "(what is|explain|about) {trait}"]
  explain_rule:
    data:
      - requires_context: {when: asking}
        rare: ["(how|what) {rule} (work[s]|rule[s])", "(rule[s]|explain|what happens|need) {rule}", "what {task_rule:rule} [{difficulty:_}] [task|check]", "how far {seeing:rule} [{water:_}]"]
        lists:
          task_rule: {values: [difficulty]}
          seeing: {values: [{in: see, out: movement}]}
      - rare:
          - "(how (do[es]|can) (i|we|you) {how_to:rule}|what do[es] {rule} (do|mean))"
          - "{asked_about:rule}"
        lists:
          how_to: {values: [{in: "(heal|recover)", out: healing}, {in: "(level up|advance)", out: advancement}, {in: "(attack|fight|bite)", out: biting}, {in: "(cast [a spell|spells]|do magic)", out: magic}, {in: "(move|travel)", out: movement}]}
          asked_about:
            values:
              - {in: "(how many (wounds|levels) (can|does) a (fish|critter) (take|have)|what happens ((when|if) (you|i|we) (run out of (levels|health) [in this one]|(get|go|drop) [down] to (zero|nothing))|at zero)|(does|is) lunch [mean] dead)", out: wounds}
              - {in: "can (i|we|you) (take ({trait:_}|a trait|it|that) twice|(make up|invent) a trait|stack (traits|{trait:_}))", out: stacking}
              - {in: "((how do|do) traits|do {trait:_} and {trait:_}|does (it|that|{trait:_})) stack [with {trait:_}]", out: stacking}
              - {in: "(what (do|should) (i|we|you) (need|have) to roll|how do the dice work [in this game])", out: rolls}
              - {in: "what (is|does) soupy [water] [mean]", out: movement}
              - {in: "can (i|we|you) (heal|harm|hurt|attack|do damage) with (magic|a spell|spells)", out: magic}
              - {in: "((what happens|who wins|(do|does) (i|we|he|she|{who:_}) win) (if|when) (we|i|they|it's a) (tie|draw)|if (we|they|it's a|a swim and a bite|the (rolls|totals)) (tie|are (tied|equal|the same)) (who wins|what happens))", out: ties}
              - {in: "(should ({who:_}|i|he|she)|what's the difference between|is it better to|(what's|which is) better) (swim|swimming) (or|and) (bite|biting) back", out: biting back}
              - {in: "how many dice (for|is|(do|does|should) (i|you|one|the gm) roll for) (a|an|something) {difficulty:_} [task|check]", out: difficulty}
              - {in: "how many (dice|traits) (do (i|we|you) get for|does) a new fish [get|have]", out: characters}
  why:
    data:
      - requires_context: {when: after_a_roll}
        rare: ["did (you|that|it) (remember|count|include|add) [<their>|{whose:_}] {trait:_}"]
  who_is_met:
    data:
      - requires_context: {when: asking}
        rare: ["(met|meet|encountered) [{who:_}]"]
  who_has:
    data:
      - metadata: {example: "Who has Camo?"}
        rare:
          - "((who|which <of_us>) [else] (<has_got>|took)|(do[es]|has|have) (anyone|anybody|any <of_us>) [else] (have|got)) <a_trait> [trait]"
          - "(who|does (anyone|anybody)|can (anyone|anybody)) (can speak|speak[s]|understand[s]|know[s]) {tongue:trait}"
          - "(who|which of us) ((has [got]|got) the (best|highest|most|biggest|lowest|worst|least) {attribute}|is [the] (best|worst) at {attribute}|is the {superlative:attribute})"
        lists:
          superlative: {values: [{in: "(fastest|slowest|best swimmer) [swimmer]", out: swim}, {in: "(strongest|best biter)", out: bite}, {in: "best (caster|mage)", out: magic}]}
      - slots: {attribute: magic}
        rare: ["(who|which of us) (can (cast [spells]|do magic)|has [any] magic)"]
  how_long:
    data:
      - requires_context: {when: asking}
        rare: ["(how (long|many (days|nights|sunrises))|when) [until|before|till] (<who>|everyone|everybody|we) [fully] (heal[s]|healed|recover[s]|recovered|better|[back] full [health]|need[s])"]
      - metadata: {example: "How long does Sharky need?"}
        rare: ["how (long|many (days|nights|sunrises)) (do[es]|will) (<who>|we) need [to (rest|heal|recover)]"]
  where_lives:
    data:
      - metadata: {example: "Where does Clark live?"}
        rare: ["(where do[es] [the] {critter:who} live|where (is|are|can we find) [the] {critter:who}|(how do we get|which way [is it]|how far is it) to [the] {critter:who}|how far [away] (is|are) [the] {critter:who})"]
