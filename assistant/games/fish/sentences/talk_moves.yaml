# Rarer wordings of the moves.

intents:
  bite:
    data:
      - rare:
          - "<lead> <attacker> and <defender> (<bites>|go (at|for)) (each other|one another) {both_bite:defence}"
          - "<lead> <attacker> and <defender> (go at it|(trade|exchange) bites|fight [it out]|lock jaws|square off) {both_bite:defence}"
          - "(get|bite|finish) {victim:defender} [off] {player:attacker}"
          - "<lead> [<have>] <attacker> [all|both|each] [<tries_to>] <bites> <defender> (back|right back|in return|off|up|down|whole|in half|to (bits|pieces|shreds))"
          - "<lead> <attacker> (all|both|each) [<tries_to>] <bites> <defender>"
          - "<lead> [<attacker>] [<tries_to>] (finishes|finish|polishes|polish) <defender> off"
          - "<lead> [<attacker>] [<tries_to>] <bites> (<defender>|[the] {whose:defender} <body> [off])"
          - "<lead> <attacker> [<tries_to>] (retaliates|retaliate|returns the favor|(gets|takes) [<their>] revenge|takes it out|(bites|bite|snaps|strikes|fights|hits) back) (at|against|on) <defender>"
          - "<lead> <attacker> [<tries_to>] ((takes|take|has|have|gets|goes in for|goes for|go for) (a|another) [free] (bite|go|chomp|snap)|chomps|snaps|strikes|lunges|keeps (biting|attacking)|(goes|moves) in [for the kill]|goes again)"
          - "<lead> <attacker> (keeps|keep) (biting|attacking|chomping|going (for|at|after)) <defender>"
          - "<lead> [the] {who:stand_in} [<tries_to>] (protects|protect|shields|shield|defends|defend|guards|guard) <defender> (from|against) <attacker>"
          - "(another|one more) (bite|attack) (from|for|by) <attacker> [(on|at|against) <defender>]"
          - "<lead> <attacker> [<tries_to>] (gives|give) <defender> a (bite|nip|chomp)"
          - "<lead> <attacker> [<tries_to>] ((lets|let) <defender> have it|(has|have) <defender> for (lunch|dinner|breakfast)|(makes|make) <defender> <their> (lunch|dinner)|(gets|get) <defender> back)"
      - slots: {manner: odds}
        rare: ["if <attacker> <bites> <defender> what (happens|would happen)", "[what are|what's] [the] {whose:attacker} <odds_word> (against|versus|of (biting|beating|hitting)|to (bite|hit|beat)|on) <defender>", "how likely (is|are|am) <attacker> to (<bites>|beat) <defender>"]
  aid:
    data:
      - metadata: {example: Give Pearl two extra dice on her next roll}
        sentences: ["give <who> <more_dice> on <their> next roll"]
        rare:
          - "(give <who>|<who> (gets|get|has)) <dice_more> (on|for|to) (<their>|the) next (roll|bite|check|swim|attack) [<reason>]"
          - "({who:_}|i|he|she) (helps|help|assists|aids|backs up) <who> [out] (give (him|her|them)|(he|she|they) (gets|get)|for|with) <dice_more>"
          - "<who> (loses|lose) ({small:-extra}|{one:-extra}) <dice_word> (on|for|from) (<their>|the) next (roll|bite|check|swim|attack)"
      - requires_context: {when: after_no_roll}
        rare: ["(give <who>|<who> (gets|get)) ({small:extra}|{one:extra}) (extra|bonus) <dice_word> [<reason>]"]
      - slots: {extra: 0}
        rare: ["((take away|cancel|remove|forget) <whose> (extra <dice_word>|bonus [<dice_word>]|penalty)|<who> ((doesn't|don't) get|loses) (the|an|that|<their>|any) (extra|bonus) <dice_word>)"]
  shock:
    data:
      - rare: ["<lead> <attacker> [<tries_to>] <shocks> (everyone|everybody|all) (nearby|around [him|her|it|them]|in range) {all_near:targets+}"]
        lists:
          all_near: {values: [{in: "[at once]", out: "*"}]}
  task:
    data:
      - rare:
          - "<lead> <who> [all|both|each] <tries> ({acting:attribute} [<deed>]|<deed>|{trait:using+})"
          - "<lead> <who> [all|both|each] (rolls|roll|makes a (roll|check)|make a (roll|check)|needs to roll) (to|for) <deed>"
          - "<lead> <who> [all|both|each] (<makes>|has to make|must make|gets) [<their>|a|an] [{difficulty}] {pool:attribute} [<check>] (to|for) <deed>"
          - "<lead> <who> (all|both|each) <makes> [a|an] [{difficulty}] {pool:attribute} [<check>]"
          - "<lead> [<i_want>] [roll|make|do|give me|(i|we) need] [a|an] [{difficulty}] {pool:attribute} (check|test) (for|from) <who> [to <deed>]"
          - "<lead> (it's|that's) (a|an) {difficulty} {pool:attribute} [<check>] for <who>"
          - "<lead> <who> {acting:attribute} <deed> <gm_dice>"
          - "<lead> ((<who> give me|(can|could) i (get|have)) (a|an)|[give me a|make (a|an)]) [{difficulty}] {pool:attribute} <check> (from <who>|<who>)"
          - "<lead> ({difficulty} {attribute} [<check>] [for|from] <who>|<who> [<makes>] [a|an] {difficulty} {attribute} [<check>]|<who> {pool:attribute} {count:difficulty})"
          - "<lead> (<who> [<makes>] [a] {magic_pool:attribute} (check|test)|[a] {magic_pool:attribute} (check|test) (for|from) <who>|<who> <makes> a {magic_pool:attribute} roll <gm_dice>)"
          - "<lead> <who> [<tries_to>] {doing:deed} {attribute} [<check>] <gm_dice>"
          - "<lead> (let's|roll to) see (if|whether) <who> can <deed>"
          - "<lead> <who> [<tries_to>] {against_the_flow:attribute} (<gm_dice>|{count:difficulty} <dice_word>)"
          - "<lead> ((roll|test) <whose>|<who> (rolls|roll) [<their>]) {magic_pool:attribute} (<gm_dice>|against (a|an) {difficulty} difficulty)"
          - "<lead> <who> (inks|squirts ink) [and] (runs|flees|bolts|swims (away|off))"
          - "<lead> [{difficulty}] {pool:attribute} (checks|rolls|tests) ({all_round:who}|(for|from) <who>)"
        lists:
          against_the_flow: {values: [{in: "((swims|swim|struggles|struggle|pushes|push) against|fights|fight|battles|battle) the (current|tide|flow|storm|waves|whirlpool|undertow)", out: swim}]}
  contest:
    data:
      - rare:
          - "<lead> <defender> (bolts|flees|runs|makes a (run|break|dash) for it|(swims|darts) (away|off)) [and|but|with] <who> ((gives|give) chase|(chases|chase|pursues|follows) [him|her|it|them]|(goes|swims) after (him|her|it|them)|in pursuit)"
          - "<lead> <who> [<tries_to>] (outswim|outrun|lose|shake off|catch|catches|catch up (to|with)|catches up (to|with)|keep up with|(swim|swims|dart|darts) (past|by|away from)|gives chase to|(run|runs|bolts|darts) from|beat) <defender>"
          - "<lead> <who> and <defender> [both] (roll|use) [their] {pool:attribute} [against each other]"
          - "<lead> <who> (challenges|challenge) <defender> to a (race|swim off)"
          - "<lead> <who> (and|versus|against) <defender> (race|are racing|have a race|in a (race|swim contest)|(roll|both roll) swim [against each other]) [to {deed:_}]"
          - "<lead> <who> [<tries_to>] <races> <defender> to {deed:_}"
          - "<lead> <who> and <defender> have a {struggle:attribute} [bite against bite]"
          - "who (gets there first|wins the race) <who> or <defender>"
          - "<lead> <who> [<tries_to>] (sneaks|sneak|slips|slip) (past|by) <defender>"
          - "<lead> <who> [<tries_to>] (swims|swim|flees|bolts|darts) [away|off] from <defender> [and|but] <pronoun> ((chases|follows|pursues) [him|her|it|them]|gives chase)"
          - "<lead> <who> [<tries_to>] (hides|hide) from <defender> swim (against|versus) swim"
          - "<lead> opposed {pool:attribute} <who> <defender>"
  roll_again:
    data:
      - slots: {anything: true}
        requires_context: {when: after_contest}
        rare: ["([({who:_}|he|she|i) (wants|want|demands|demand|asks for) a|let's have a] rematch|[they|we] race again)"]
  cast_spell:
    data:
      - rare:
          - "<lead> [the] {who:caster} [<tries_to>] <casts> (a|an|the|<their>|another|that|the same) ({effect}|{spell_name:effect}) spell [again] [(on|at) [the] ({who:_}|him|her|them|herself|himself)]"
          - "<lead> [the] {who:caster} [<tries_to>] (<casts> <a_spell>|casts|cast|{action:_} ((a|another) spell|(<their>|some|a (bit of|little)) magic)|(calls|call|draws) on <their> magic|(reaches|reach|goes) for (the|<their>) (cubes|magic)) [(on|at) [the] ({who:_}|him|her|them|herself|himself)] [(to|for|so that|so|that will|which will|that|of) {purpose:effect}] [from hiding|in secret]"
          - "<lead> [the] {who:caster} [<tries_to>] (casts|cast) ({spell_name:effect}|[a|an] {effect} [(on|at) [the] ({who:_}|him|her|them|us|herself|himself)])"
          - "<lead> [the] {who:caster} [<tries_to>] (rolls|roll) for a spell"
          - "(spell|magic) time {who:caster}"
          - "[it's] [time for] [the] {whose:caster} (spell|turn to cast [a spell])"
          - "<lead> [the] {who:caster} [<tries_to>] ((gets|get) (the|<their>) cubes out|(turns|turn|resorts) to magic|(casts|cast) one of <their> own|(magics|conjures|conjure) up {spell_name:effect})"
          - "<lead> [the] {who:caster} <tries> {purpose:effect} (with|using|by) [<their>] (magic|a spell)"
          - "[it's] time for [the] {who:caster} to cast [a spell]"
  ask_first:
    data:
      - slots: {meant: bite, question: "Is that a bite?"}
        rare: ["[the] {who:attacker} [<tries_to>] {onslaught:_} [the] {who:defender}"]
        lists: {onslaught: {wildcard: true, kind: action, ends_at: [to, with, past, behind, beside, near, from, by, about]}}
      - slots: {meant: task, attribute: swim, question: "Is that a Swim roll?"}
        rare: ["{player:who} [<tries_to>] ((runs|run|swims|swim) for it|(makes|make) a (run|break|dash) for it)"]
      - slots: {meant: task, question: ""}
        rare: ["<who> [<tries_to>] {doing:deed} [[the] {who:_} [{doing:_}]]"]
      - slots: {meant: task, question: "Is that a roll?"}
        rare: ["<who> [<tries_to>] (hides|hide|sneaks|sneak|squeezes|searches|search|wriggles|bluffs|dives|leaps|jumps) [<deed>]"]
      - slots: {meant: sunrise, question: "Until sunrise?"}
        rare: ["(<us> (rest|rests|take a rest)|night (falls|comes))"]
      - slots: {meant: aid, question: "One more die on the next roll, for the help?"}
        rare: ["{who:_} (helps|help|assists|aids|backs up) <who> [out]"]
      - slots: {meant: travel, question: "One hex {direction}?"}
        rare: ["[the] {way:direction}"]
      - slots: {meant: aid, question: "One more die on the next roll, for that?"}
        rare: ["<who> (uses|use) <their> {story_trait:_}"]
        lists: {story_trait: {values: [ink, camo, fade, treasure, skulk, leap]}}
  wound:
    data:
      - rare:
          - "<lead> <targets> [each|both|all] [<tries_to>] <word_getting> [up|off|out] [with] <amount> [more] (wound|wounds|damage) [each]"
          - "<lead> <targets> [each|both|all] [<tries_to>] <suffers> (<amount> [more|extra]|another) [<wounds>] [each] (from|because of|thanks to|off) [the] ({who:_}|that|it|({whose:_}|<their>) [own] ({trait:_}|spines|spell|{deed:_})|[that] ({trait:_}|spell|spines))"
          - "<lead> [[the|<their>|that] (spell|{deed:_})|{who:_}|{whose:_} spell|that|it] (does|deals|inflicts|causes|do|deal) (<amount> [more] <wounds>|<figure> [more]) (to|on) <targets>"
          - "<lead> ([the|<their>|that] (spell|{deed:_})|{who:_}|that|it) ((gives|deals|does|costs) <targets> <amount> [more] <wounds>|(<harms>|<word_harming>|<word_blasting>) <targets> for <amount> [<wounds>])"
          - "<lead> <targets> [each|both|all] (takes|take|gets|get) another [one]"
          - "<lead> <targets> <amount> [more] (wound|wounds|damage) [each]"
          - "<lead> <amount> [more] (<wounds> each (to|on|for)|<harm>) <targets>"
          - "<lead> <targets> [is|are|gets|get|am] (<word_harming_past>|<word_blasting_past>|stung|burned|scratched|shocked) [by ({deed:_}|<their> [own] spell)] ((for|[and] (takes|take)) <amount> [<wounds>]|<amount> <harm>)"
  heal:
    data:
      - rare:
          - "<lead> ({who:_}|i|he|she|they|it|that|[the|<their>|that] (spell|{deed:_})|{whose:_} spell) (<heals>|<word_healing>|cleans|clean|fixes|fix) <targets> [up] [[for|by|of] <amount> [<wounds>] [back]|{fully:full}]"
          - "<lead> ({who:_}|i|he|she|it|that|[the|<their>|that] (spell|{deed:_})|{whose:_} spell) (<heals> <amount> [<wounds>] (on|for|to|from|of) <targets>|gives <targets> (back <amount> [<wounds>]|<amount> [<wounds>] back))"
          - "<lead> <targets> [each|both|all] [<tries_to>] <word_healing> [back|up] [for|by] <amount> [<wounds>]"
          - "<lead> <targets> <amount> [<wounds>] back [each]"
          - "<lead> patch <targets> up [[for|by] <amount> [<wounds>]]"
          - "<lead> <targets> [each|both|all] (gets|get|gains|gain) <amount> [<wounds>] back [each]"
  set_levels:
    data:
      - rare:
          - "[{who:_}] (<heals>|bring|brings|take|takes|drop|knock|knocks|put|set) <who> [back] [up|down] to <levels_left>"
          - "<who> (heals|recovers|goes|drops|falls|is|am|gets|comes) [back] [up|down] to <levels_left>"
          - "<who> (is|am|should be|was) [only|really|actually] (at|on) <levels_left>"
          - "<who> (has|have|should have|[has] [only] got) [only] {small:levels} [levels|level|health|hit points] (left|remaining)"
          - "(start <who> [off] (with|on|at)|<who> [has] already (has|got)) {small:wounds} (wound|wounds)"
      - slots: {levels: 0}
        metadata: {exact: true}
        rare: ["<who> (is|gets) (eaten|swallowed [whole])", "(mark <who> [as]|<who> is now|<who> becomes) (lunch|dead)"]
  travel:
    data:
      - slots: {way: "on"}
        metadata: {example: Keep going}
        sentences: ["[<party>] keep (going|swimming)"]
        rare:
          - "([<party>] [all] (keep (going|swimming|moving)|keeps going|(press|push|swim) on|continue swimming|onward|onwards)|(we|the party) [all] <goes_on>) [<same_way>] [<how_far>]"
          - "[<party>] <goes_on> (<same_way> [<how_far>]|<how_far>)"
          - "[[<party>] <travels>] ((another|one more) hex|({small:count} more|another {small:count}) (hexes|hex)) [<same_way>]"
          - "[<party>] [<travels>] [the] same (way|direction) [<hexes>]"
      - slots: {way: "on"}
        requires_context: {when: after_travel}
        rare: ["({small:count} more|another {small:count}|further|farther|[<party>] ((carry|move) on|continue))"]
      - slots: {way: back}
        requires_context: {when: after_travel}
        sentences: ["go back {count}"]
      - slots: {way: back}
        sentences: ["we go back"]
        rare:
          - "[<party>] [all] (go|swim|head|move|turn|double|step|back|goes|swims) (back|up) <hexes>"
          - "[<party>] (go|swim|head|move) (<hexes> back|back {small:count})"
          - "(we|the party|everyone|they) [all] ((go|swim|head|move|turn|double|goes|swims|heads) back|turn (around|round)|retrace our steps|backtrack) [the way we came]"
          - "[let's] ([go|swim|head|turn] back the way we came|(swim|head|turn|double) back|turn (around|round)|backtrack|retrace our steps)"
      - slots: {way: back}
        requires_context: {when: [after_a_roll, after_no_roll]}
        rare: ["let's go back"]
      - rare:
          - "[<party>|{who:_}] [all] [<tries_to>] <travels> [the party|us] [<hexes>|another [hex]] [further|farther] [to the|towards the|toward the|due|back|on|off] {way:direction} [<how_far>|[for|by] {small:count}|for a (bit|little)] [(toward|towards|into|through) [the] {water:_}]"
          - "[<party>] [all] [<tries_to>] <travels> [back] [<hexes>] [up] (to|toward|towards|for|into) [the] {water:toward}"
          - "[<party>] [all] <travels> [back] {home:toward}"
          - "[<party>] [all] [<tries_to>] <travels> {small:count} [more] [to the|due] {way:direction}"
          - "((another|one more) [hex]|<hexes>|{small:count}) [to the] {way:direction}"
          - "({way:direction} (again|it is|<hexes>|{small:count})|(onward|onwards) {way:direction})"
          - "(take|lead|move|{who:_} leads) (us|the party|the way) [<hexes>] {way:direction}"
        lists:
          home: {values: [home]}
  meet:
    data:
      - rare:
          - "<brings> <how_many> {critter:who} [in|(in|into) play|to the (game|scene|fight)]"
          - "(<how_many> {newcomer:who}|({count} [of]|{another:count}|<rare_one_more>) [more] {critter:who}|more {critter:who}) (<arrives>|(is|are) (here|in play|there))"
          - "(<how_many> {newcomer:who} <word_moving> (in|out|up|over|by|along|forward|closer|into view) [{scenery:_}]|(<band> [{count}]|{count} [more]|{one:count}|{another:count}) {newcomer:who} <goes_by>)"
          - "({count} more|{another:count}) {critter:who} <goes_by>"
          - "(<brings> {several:who+} and {several:who+} [in]|{several:who+} and {several:who+} <arrives>)"
          - "[the] {newcomer:who} (is|are) with (him|her|them)"
          - "({count} more [of them]|{another:count} [one]) (<arrives>|<word_moving> <word_particles> [{scenery:_}]|(joins|join) (them|in)) {same_kind:who}"
          - "(<word_prepositions>|<word_moving>|<word_particles>) [{action:_}] (comes|come|is|are|<word_moving>|<word_arriving>) (<band> [{count}]|{count}|{one:count}) {newcomer:who}"
          - "<word_prepositions> {action:_} (comes|come|<word_arriving>) [the] {newcomer:who}"
          - "[the] {newcomer:who} [is|are] (<word_moving> (here|there|nearby|into {scenery:_}|into the fight)|<word_minding> [to|at] (<onlookers>|[the] {count:_} of you))"
          - "some {newcomer:who} (<arrives>|<goes_by>) [there are] {count} of them"
          - "[the] {newcomer:who} [is|are] (dozing|sleeping|resting|waiting|lurking|hiding|lying|floating|hanging|sitting|basking) [{scenery:_}]"
          - "bring <how_many> {critter:who} (in|on|into play)"
          - "[the] {newcomer:who} (<word_moving> <along> to <onlookers>|says (hello|hi))"
        expansion_rules:
          how_many: "[({count}|{one:count}) [more]|<band> [{count}]|some|more|{another:count}]"
        lists:
          several: {values: [{in: "[the] {newcomer:who+}", out: []}]}
          same_kind: {values: [{in: "[as well]", out: "@kind||who"}]}
  remove:
    data:
      - rare:
          - "(we|you|they|the party) (leave|leaves) [the] {met:who} behind [and <word_moving> {reason:_}]"
          - "(clear [out|away|off] [all] [the] {leaver:who}|send [the] {met:who} (away|off|home))"
          - "(we|you|they|the party) (say|says|wave|waves) (bye|goodbye|farewell) to [the] {met:who} [and (<word_moving> <along>|leave)]"
      - sentences: ["[the] {met:who} (flees|flee|(runs|run) away)"]
        rare: ["[all] [the] {met:who} [all] (flees|flee|retreats|retreat|scatter|scatters|(backs|back) (off|away)|(swims|swim|<word_rushing>|bolts|bolt) off|(goes|go) away|surrenders|surrender|(runs|run) (away|for it)|(makes|make) a (run|break) for it|<word_leaving>|(escapes|escape|gets away)|(turns|turn) tail [and (flees|flee|runs|run|swims off)]|(swims|swim) away (from us|for good)|(gives|give) up and (leaves|leave|swims away|swim away))"]
      - rare: ["take [all] [the] {leaver:who} (out [of (play|the game|the scene|the fight)]|off the (board|table))", "[all] [the] {leaver:who} (is|are) (gone|out of (play|the (fight|scene)))", "[all] [the] {leaver:who} (flees|flee|retreats|retreat|(swims|swim|runs|run) (away|off)) [so] (remove (him|her|it|them)|take (him|her|it|them) out [of play])"]
  new_fish:
    data:
      - slots: {is_player: false}
        rare:
          - "(<brings>|stat up) <species> (called|named) {new_name:name} <more_of_a_sheet>"
          - "((<brings>|stat up|new (critter|npc)) (a|an) {new_name:name}|(a|an) {new_name:name} <arrives>) <stat> <stat> <more_of_a_sheet>"
          - "(<create> [new]|new) (critter|npc|monster) [called|named] {short_name:name} {small:bite} {small:swim} {small:magic} [<with_traits>]"
        lists: {short_name: {wildcard: true, kind: person}}
      - rare:
          - "(<create> [new]|new) (fish|character|player|player fish|player character) [for {person_name:person}] [[(he|she|it) is] <species>] <named> [<species>] <more_of_a_sheet>"
          - "({person_name:person} (is playing|plays|will play|wants to (play|be)|is|makes|has)|(he|she) is|i'm playing|i'm|i (want to|will) (play|be)|my (fish|character) is|make|create|meet) <species> (called|named) {new_name:name} <more_of_a_sheet>"
          - "(add|make|create|my (fish|character) is|{person_name:person} (is (playing|joining as)|plays|joins as)|i'm playing|[<create> new (fish|character)] i'm) {new_name:name} [<species>] <stat> <stat> <more_of_a_sheet>"
          - "[we (have|have got) {count:_} players [tonight]] [<i_want>] (make|create|roll up|build) [some|our|new|the] (characters|fish)"
          - "{person_name:person} (needs|wants [to make]) a [new] (fish|character)"
  add_traits:
    data:
      - rare:
          - "((give|grant) <who>|<who> [also] [<tries_to>] (<gains>|{holds:in_all} [got]|wants|want|would like|adds|add|(wants|want|would like) [<their> fish] to be|stacks|stack|(goes|go) (with|for)|(doubles|double) up on)|put <who> down for) [the|the (trait|traits)] {trait_mention:traits+} [trait|traits] [[and] [the] language [called] {invented_trait:language}] [(as|for|with) ([a|<their>] [new|last|other] [{count:_}] (trait|traits|advancement|pick|picks)|<their> (last|other) (one|{count:_})|mine|hers|his)]"
          - "(give (<who> {it:traits+}|{it:traits+} to <who>)|<who> [<tries_to>] (takes|take|picks|learns) {it:traits+} as a trait)"
          - "(<whose> [other|last|remaining] traits are|traits for <who> [are]|for <whose> traits [(he|she|i) (takes|take|picks)]) {trait_mention:traits+}"
          - "(another|a second|one more) {trait:traits+} for <who>"
          - "<who> (learns|learn|knows) {tongue:language}"
          - "<who> can {knack:traits+}"
          - "<who> [<tries_to>] (swaps|swap|trades|trade|changes|change|switches|replaces) [<their>] {trait:replaces} (for|to|with) {trait:traits+}"
          - "((swap|trade|change|switch|replace) <whose> {trait:replaces} (for|to|with) {trait:traits+}|(give <who>|<who> [<tries_to>] (<gains>|wants|want)) {trait:traits+} (instead of|rather than|in place of) {trait:replaces})"
          - "<who> [<tries_to>] (makes up|make up|invents|invent) (a|<their> own) [new] trait [called|named] {invented_trait:invented}"
          - "<who> (is going|going|will) [to] be {trait_mention:traits+}"
      - requires_context: {when: [after_new_fish, after_add_traits]}
        slots: {who: "@same||who"}
        rare: ["[add|also|with|plus|traits] {trait_mention:traits+}"]
      - requires_context: {when: [after_advance, after_new_fish, after_add_traits, after_raise_attribute]}
        rare: ["<who> {trait_mention:traits+}"]
      - slots: {is_bought: true}
        rare: ["<who> [<tries_to>] (spends|spend|uses|use|puts|put) (<new_die>|it|hers|his|mine|theirs|ours) (on|for|to (get|buy|take|learn|gain)|into) <traits>"]
  remove_traits:
    data:
      - rare:
          - "<who> ((loses|lose|drops|gives up) (one|a level of|one level of|one of <their>)|(gets|get) rid of|(doesn't|don't) want) {trait:traits+} [after all|any more]"
          - "(remove|take|take away) one {trait:traits+} [away] (from|off) <who>"
          - "<who> ((only has|has only|should only have) {small:down_to}|should not have|shouldn't have) {trait:traits+}"
  raise_attribute:
    data:
      - rare:
          - "<who> [<tries_to>] <raises> [up] [<their>] {attribute} [up] [from {small:_}] to {small:to}"
          - "<who> [<tries_to>] <raises> [up] [<their>] {attribute} [up] [<by_amount>]"
          - "<who> [both|all] [<tries_to>] (puts|put|spends|spend|adds|add|uses|use|takes|take) (<new_die>|it|hers|his|mine|theirs|ours|{small:amount} [<dice_word>]) ((into|in|on|to|for|towards)|to <raises>) [<their>] {attribute} [(making it|bringing it to|taking it to|for|so it's|to) {small:to}]"
          - "({whose:who} [<new_die>]|{mine:who}) (goes|will go|is going) (in|into|on|to) {attribute}"
          - "<who> [<tries_to>] ((wants|want) (hers|his|mine|it|<new_die>) (in|on)|((goes|go|going) (with|for)|chooses|choose|picks|pick) [one more|another]|(wants|want) more|(have|has) another (die|point) (of|in)) {attribute}"
          - "(plus {small:amount}|({small:amount}|{one:amount}) more) [<dice_word>] [in] {attribute} for <who>"
          - "(<who> plus {small:amount} [to|in]|put <whose> (in|into|on)) {attribute}"
          - "<who> (goes|go|moves) up to {small:to} [in] {attribute}"
          - "<who> (lowers|lower|drops|reduces) [<their>] {attribute} (to {small:to}|by {small:-amount})"
          - "(move|shift|swap|take) ({small:amount}|{one:amount}) [of] <whose> <dice_word> from {attribute:out_of} (to|into|and put it in) {attribute}"
          - "(<who> (moves|move|shifts)|for <who> move) ({small:amount}|{one:amount}) [<dice_word>|point|points] from {attribute:out_of} (to|into) {attribute}"
          - "(move|shift) ({small:amount}|{one:amount}) [<dice_word>|point|points] from <whose> {attribute:out_of} (to|into) [<their>] {attribute}"
        expansion_rules:
          raises: "(raises|raise|increases|increase|improves|improve|boosts|boost|upgrades|upgrade|ups|up|bumps|bump|takes|take|brings|bring|puts|put|pushes|push)"
      - requires_context: {when: [after_advance, after_add_traits, after_raise_attribute]}
        rare: ["(<who> {attribute}|{attribute} for <who>)"]
  advance:
    data:
      - rare:
          - "([it's] time (for (everyone|everybody|us) to (advance|level up)|to level|to (advance|level up) (everyone|everybody))|level up time)"
          - "(that's worth|that earns|that calls for) (an|a) (advance|advancement|level) [for <targets>]"
          - "(hand out|give out|do|award) [the] (advancement|advances|advancements) [dice]"
          - "(<targets>|you) [have|has] [all|each] (earns|earn|earned|gets|get|gains|gain|(goes|go) up) (an advance|an advancement|a level|to advance|to level up|(a|an|one) [new|extra] (die|dice) to spend)"
          - "(you [all] (get|gain) (a [new]|an extra) (die|dice)|hand out a [new] die each|that's worth an advancement for (everyone|everybody))"
  roll_attribute:
    data:
      - rare: ["<lead> [give me|(i|we) need|let's have] [a|an] {pool:attribute} (roll (from|for)|from) <who>", "<have> <who> roll [<their>] {pool:attribute}"]
  place_party:
    data:
      - rare: ["((put|move|place|set|start|drop) (the party|us)|(we|the party) (start|starts|begin|is|are)|jump|skip|teleport us) [at|to|in|on] [column|hex] {map_number:column} [row] {map_number:row}"]
  rename:
    data:
      - rare: ["rename <who> {new_name:name}"]
  add_nickname:
    data:
      - rare: ["[<from_now_on>] [<i_want>|we] call <who> {new_name:name} (for short|<from_now_on>)", "<from_now_on> call <who> {new_name:name}"]
  sunrise:
    data:
      - rare:
          - "(<a_night_passes>|<time_passes>|<us> (rest up|hide [{deed:_}] and <rests_up> <the_night>))"
          - "(after a [good] night (rest|sleep)|<us> call it a night and sleep|it's tomorrow|(in the|come) morning|another (day|sunrise|dawn|night) [comes]|{count:days} (sunrises|more days) [pass|go by|later])"
      - slots: {until_healed: true}
        rare: ["<us> <rests_up> [{scenery:_}] (until|till) (everyone|everybody|we|they) [is|are|have|has] [all] [fully] (healed [up]|better|recovered|[back] (to|at) full [health])"]
  set_option:
    data:
      - rare: ["{wish:option}"]
        lists:
          wish: {values: [{in: "cap magic [at eight]", out: magic_cap}, {in: "let the players (do the swapping|swap)", out: round_robin}, {in: "(players should win [all] ties|ties go to the players)", out: players_win_ties}]}
