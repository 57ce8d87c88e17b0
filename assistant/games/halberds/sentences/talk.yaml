# Fragments that lean on a command beside them, and rarer wordings.

word_classes:
  key_words: [
    sword fist punch bow arrow axe spear dagger knife halberd mace hammer club staff sling potion gold tourniquet bandage
    bolt fireball firebolt guard cauterize find curse breathe charm magic weapon
  ]
  qualifiers: [cubs daylight sunlight underground swamp labyrinth willing]

rare_verbs:
  attacks:
    - assail|hurt|injure|wound
    - <word_rushing> [himself|herself|itself|themselves|in|back|out|down|straight] (at|for)
    - barrel|charge|dive|hurtle|plunge|rocket|tear into
    - take|have|get|make|aim|try|land (a|another) (<word_harming>|swing|go|shot|crack|blow|lunge) (at|on|against|out of)
    - finish|flank|target
    - finish|polish|fight off
    - cut|strike|knock|take|bring|mow|chop|hack down
    - go (toe to toe|head to head) with
    - set|fall (upon|about)
    - swarm [all] over
    - wade|plow|barrel|crash|pile into
    - swing|strike again at
    - press (the|his|her|its|their) attack (on|against)
    - keep (attacking|hitting|swinging at|hacking at|fighting)
    - retaliate against
    - throw|launch|hurl (himself|herself|itself|themselves) at
    - swoop|dive|bear [down] (on|at)
    - get a (hit|swing) in on
    - take|round|pick|start on
    - move|go|wade|get|step (in on|in against|stuck in against|stuck into)
    - dogpile|aggro|gank
    - aim for
    - take|make|get (an attack of opportunity|a free (attack|hit|swing)) (on|at|against)
    - go for the kill (on|against)
  strikes:
    - <word_harming> [out|back|down|away] [at|into|on]
    - trip|lunge|sweep|whip|poke|thrash|beat|pound
  cuts: [backstab|knife|carve|pierce|decapitate|gut, "cut|hack|carve (his|her|my|their) way through", "stab|slash again at"]
  wields: [ram|bury|plunge|sink|slam|smash|sweep|whip]
  hurls: [lob|chuck|toss|fling|launch]
  grapples: [seize|snatch|arrest|restrain|pin, make a grab (for|at), get hold of]
  guards: [bodyguard, tank for, "take [up] a guard position (over|by|beside)"]
  punches: ["land|throw|aim|plant a [right|left|good] (hook|punch|kick|fist|uppercut) (on|at)"]
  mauls: [rake|peck|eat|swallow|devour, bite at, "sink (its|their|his|her) (teeth|fangs|claws) into"]
  shoots: ["loose|fire|shoot|put (an arrow|arrows|a bolt) (at|into|in)"]
  breathes: ["breathe (fire|flames|flame) (all over|across|onto)", "spit|spew|belch (fire|flames) (at|on|over)", "use|unleash (its|his|her) [fire|fiery] breath [weapon] (on|at|against)"]
  arrives:
    - "<word_moving> (<word_particles>|from|into|onto|toward|towards) [{scenery:_}]"
    - "climb|creep|sneak (out|up|down|in) [{scenery:_}]"
    - "join (them|us|the others)"
    - "come (charging|running|rushing|crashing|pouring|lumbering|bursting) (in|out|through|down|up) [{scenery:_}]"
    - "block|bar (the|our|their|your) (way|road|path|door|bridge|gate|exit)"
    - "surround|ambush|attack|jump|confront|stop (us|the party|them|you|the camp)"
    - "guard|wait|lurk|stand (at|in|by|on|under|behind) {scenery:_}"
    - materialize|materialise
  flees: [back off, "slink|limp|scurry|sneak|stomp|wander|slip|lumber (away|off|back into the (dark|darkness|shadows|woods|trees))", "throw|lay down (their|his|its|her) (weapons|arms|weapon|{tool:_}) [and (surrenders|surrender|gives up|give up)]", "break and run", "turn and (run|flee|runs|flees)", "run for (the hills|their lives|his life|its life)", bug out, stand down, "run|go for help", "drop (their|his|its|her) (weapons|weapon)", "let (us|you|the party) (go|pass|through)", "beat a [hasty] retreat", beg for mercy]
  falls: [keel over, "turn|crumble to (stone|dust|ash)", collapse|perish|expire, bite the dust, "fall|drop|topple (over|dead)"]
  blasts: ["<word_harming> [back] [at]", <word_blasting>, light|get]
  casts: ["<word_sending> <along> [rip|fly|loose] [with]", "let us (rip|fly|loose) with"]
  curses: ["put|lay|throw|cast|place|hurl a (curse|hex) (on|at|upon)"]
  sneaks: [slip (past|by), slink (past|by)]
  persuades: ["talk|sweet talk|plead|bargain|argue (to|with)", "talk (his|her|my|their|our) way (past|by|through|around|out of)", sweet talk, calm down]
  lies: ["bluff|lie (his|her|my|their|our) way (past|by|through|around|out of)", fool, con]
  threatens: ["scare|frighten [off|away]", menace, stare down]
  strives: ["spot|notice (a|an|any) {scenery:_}", "kick|bash|smash|shove|push|pry|force|shoulder (down|in|open|through)", decipher|disarm|examine|inspect|investigate, "check {scenery:_} for (traps|tracks|poison)"]
  doffs: ["strip|pull|shrug|peel|throw|slip (off|out of)", unbuckle|unstrap|abandon|doff, "toss|cast|set|lay (aside|away|down)"]

expansion_rules:
  rare_maze: "(into|inside|to) (the|its|their) (labyrinth|maze)"
  rare_no_maze: "(out of|not in|away from) (the|its) (labyrinth|maze)"
  rare_underground: "((in|into|to) (the|its|their) (tunnels|crypt|catacombs|cave|caves)|below ground)"
  rare_open: "((in|into) [broad] (daylight|sunlight|sun|sunshine|open|open air)|outdoors|outside|not underground|(on|to) the surface|out of (the|its|their) (tunnels|crypt))"
  rare_solid: "((on|onto|to) (solid|firm|dry|hard) (ground|land|rock|footing)|out of the (swamp|bog|mud|river|lake|marsh|water))"
  rare_soft: "((in|into) [a] [deep] (swamp|bog|mud|river|lake|marsh|water|stream|quicksand|mire)|(on|onto) (soft|swampy|muddy|marshy|boggy) ground|(not on|no longer on|off) solid ground)"
  rare_wild: "(in|into) [<their>|a] (wild|wolf) (shape|form)"
  rare_human: "(in|into|to) [<their>|a] human [shape|form]"
  rare_attacker: "[the|a|an|{count:arriving}] ({absent:attacker}|{stock_foe:attacker})"
  rare_defender: "[the|a|an] ({absent:defender}|{stock_foe:defender})"
  a_bonus: "[a] (plus {small:bonus}|minus {small:-bonus}|bonus of {small:bonus}|{no_bonus:bonus}) [bonus|penalty|total|in all]"
  without_a_bonus: "((don't|doesn't|won't|shouldn't|can't|didn't) (add|get|have [had]) (anything|[a|any|<their>] bonus)|(loses|lose) <their> bonus|(adds|add) nothing)"
  an_extra: "((an (extra|additional)|a further) {small:extra}|(an (extra|additional)|another|a further) (plus {small:extra}|minus {small:-extra})|(plus {small:extra}|minus {small:-extra}) (extra|more|on top [of that])|{small:extra} (extra|more)|a (penalty of {small:-extra}|minus {small:-extra} penalty)|{small:-extra} (less|fewer))"
  for_what: "[(to|on|for) [the|<their>|this|that] (roll|attack|defence|check|one|that|this|it|hit|defend)] [(for|because [of]|since|thanks to|due to|from|as|seeing as) {reason}]"
  a_side: "(<of>|{gm:of})"
  with_the_bonus: "((with|including|counting|after) [my|his|her|their|its|the|our] (bonus|bonuses|modifier|modifiers)|(bonus|bonuses) included|all in|in total|total)"
  fine_thing: "[<their>|a|an|the] [new] [magic|magical|enchanted|flaming|{quality:_}] ({held_item:using+}|{talent:using+}|{tool:using+}) [skill|ability]"
  tries: "(tries|try|attempts|attempt|(is|are|am) trying|will try|(wants|want) to try|[is|are|am] going to try|trying|(has|have) to try) (to|and)"
  guards_now: "((steps|step|jumps|jump|leaps|dives|gets|throws (himself|herself)) (in|in the way|in front [of <ward>]|between them) [to (guard|protect|cover) <ward>|for <ward>|to take (it|the (hit|blow))]|(takes|take) (the|that|this) (hit|blow|attack|one) [for <ward>]|(takes|take) (it|that) (for <ward>|instead)|intercepts [it|that|the (blow|attack)]|blocks (for <ward>|(it|that|the (blow|attack)) [for <ward>]))"
  so_many_days: "({count:nights}|{one:nights}|{another:nights})"
  body: "(head|face|throat|neck|chest|heart|arm|arms|hand|leg|legs|knee|knees|flank|side|back|belly|eye|eyes|skull|ribs|wing|wings|tail|shoulder)"
  rare_tool: "(shield|chair|stool|table|bottle|boulder|log|tree|branch|stick|shovel|pan|chain|whip)"
  rare_check: "(save|saving throw)"
  rare_knack: "(dex|str|con|wis|constitution|wisdom|charisma|intelligence|reflex|fortitude|will|morale|stealth|athletics|lore|awareness|balance)"
  rare_init: init
  boxcars: "[a] [nat|natural] {named_throw:attack_called}"
  ward: "(him|her|them|me|{hero:_})"
  background: "[who can {any_skill:skill}|[who is|who's|(he|she) is|and is|and] (good|skilled|trained|great|handy) (with|at|in) [a|an|the] {any_skill:skill}|<skill>|with the {any_skill:skill} skill|with ({known_skill:skill}|{any_skill:skill} [as (a|<their>) skill])] [[and] (<ability>|(he|she|who) (can|knows|has|is) [cast] <known_ability> [people|others]|<known_ability>|(no|without a) ([special] (ability|abilities|spells)|special) {no_ability:ability})] [[and] [with|in|wearing|wears|has|(he|she|who) (wears|has|carries)|carrying] <gear>]"
  known_ability: "({spell:ability}|{book_ability:ability})"

lists:
  deed: {wildcard: true, kind: plain}
  no_ability: {values: [{in: "[yet]", out: ""}]}
  gm: {values: [{in: "[the] (gm|game master|referee|ref|you)", out: "@gm||"}]}
  "true": {values: [{in: "[this time]", out: true}]}
  named_throw: {values: [{in: "(boxcars|box cars|double six|two sixes)", out: 12}, {in: "(snake eyes|double one|two ones)", out: 2}]}
  element: {values: [{in: "(fire|flame|flames)", out: fire}, {in: "(ice|frost)", out: water}]}
  last_hit: {values: [{in: "last (hit|heart)", out: 1}]}
  craft:
    values: [
      {in: swim, out: swimming}, {in: climb, out: climbing}, {in: ride, out: riding}, {in: sing, out: singing}, {in: cook, out: cooking},
      {in: hunt, out: hunting}, {in: track, out: tracking}, {in: sneak, out: sneaking}, {in: wrestle, out: wrestling},
    ]
  us: {values: [{in: "(we|you|the party)", out: "*"}]}
  caught_out: {values: [{in: "(surprised|taken by surprise|caught off guard)", out: "*"}]}
  any_one: {values: [{in: one, out: "@any||foe"}]}
  leader: {values: [boss, chief, chieftain, leader, captain, king, queen]}
  difficulty:
    values:
      - {in: "(easy|simple|very easy|trivial|not hard|normal|average)", out: 0}
      - {in: "(tricky|a bit (hard|tricky|difficult)|moderate|medium|awkward)", out: 1}
      - {in: "(hard|difficult|tough)", out: 2}
      - {in: "(very|really|extremely|super|incredibly) (hard|difficult|tough)", out: 3}

intents:
  qualify:
    data:
      - slots: {only_for: check}
        rare: ["(to|so (he|she|they|we|i) can) {reason:_}"]
      - rare:
          - "({hero:_}|he|she|i) ((helps|help|assists|boosts) [<ward>] [out|up]|(gives|give) <ward> a (boost|hand|leg up)) [give (him|her)|(he|she) gets|for|that's] [an extra] plus {small:extra}"
      - slots: {bonus: 0}
        rare: ["(<a_side> <without_a_bonus>|without ([the] {whose:of} bonus|[the] {whose:of} plus {small:_})) <for_what>"]
      - rare:
          - "[at|with|add|adding|gets|get|make (it|that)|that's|call it] (<a_bonus>|<an_extra>) <for_what>"
          - "(give|gives|giving|[i'll|i] give) <a_side> (<a_bonus>|<an_extra>) <for_what>"
          - "<a_side> [only] (gets|get|has|had|have|adds|add|takes|rolls [at|with]|roll [at|with]|(is|are|am) [rolling] (at|on)|should (get|have [had|been [at|on]]|be [at|on])|with|at) [only] (<a_bonus>|<an_extra>) <for_what>"
          - "[with] (<a_bonus>|<an_extra>) (for|to) <a_side> <for_what>"
          - "(add {small:extra}|subtract {small:-extra}) <for_what>"
          - "([the] {foe:_}|it|they) (is|are) {reason} so [that's|give (him|her)] plus {small:bonus}"
          - "(missing|avoiding|sparing|keeping clear of|without hitting) [the] {who:spared+}"
          - "(catching|and catches|which catches) <targets>"
          - "(against|versus|difficulty [is|of]) [a] (<defender_bonus>|{small:defender_bonus})"
          - "<a_side> [only] <rolled> [only] ([a|an] [natural|nat] {total:attack_called}|<boxcars>) [on (the|<their> [own]) dice|before (the|my|his|her) bonus]"
          - "([a] (nat|natural) {two_dice:attack_called}|<boxcars>)"
          - "(<a_side> [only] (<rolled>|has|have|totals|total is)|{whose:of} total is) [a|an] ({total:attack_total} [total] <with_the_bonus>|total of {total:attack_total} [<with_the_bonus>])"
          - "[a|an] {total:attack_called} for <a_side>"
          - "[that's|it's] [a|an] {total:attack_total} <with_the_bonus>"
          - "[it's|that's|the (rolls|dice) (are|were)|rolled|rolling|we (got|rolled)] {total:attack_called} (against|to|versus) [a] {total:defence_called}"
          - "[the] totals [are|were] {total:attack_total} (against|to|versus|and) {total:defence_total}"
          - "[that's|those are|both] {including}"
          - "[it's|that's|this is|call it|make it|i'd say|let's (say|call it|make it)|at] [a|an] {difficulty:defender_bonus} [difficulty|one|task|check|roll|climb|jump|lock]"
          - "difficulty [is] {difficulty:defender_bonus}"
          - "((with|using) <fine_thing> [and <fine_thing>]|as (a|an) {talent:using+}|{unarmed:using+})"
          - "<of> (draws|draw|raises|raise|grabs|grab|pulls out|pull out|readies|swings|hefts|lifts|grips|uses|use|is using|brandishes|unsheathes|nocks|whips out|takes out) <fine_thing>"
          - "<of> (defends|defend|parries|parry|blocks|block) [(at|with) <defender_bonus>|(with|using) [<their>|a] ({talent:defender_using+}|{tool:defender_using+})]"
          - "[for] being (a|an) {talent:using+} [counts|applies|helps|should (count|help)]"
          - "[because|since] <of> (is|am) (a|an) {talent:using+} [[so|and] (that|it) (counts|applies|helps|should count)]"
          - "([<their>|{whose:_}] {talent:using+} [skill] (counts|applies|helps|should count)|(count|counting|add) [<their>] {talent:using+} [skill])"
          - "({ground:at_best}|{weak_spot:at_best}|[(he|she|it|they|who) (is|are) [standing|stuck]] {place})"
          - "({waived:harmless}|{sparring:harmless})"
          - "[the] {hero:stand_in} <guards_now>"
          - "(but {hero:stand_in} <guards> <ward>|{hero:stand_in} <guards> (him|her)) {true:keeps_guarding}"
          - "<foe_stats>"
          - "({hero:_}|he|she) ((is|is standing) too far [away] [to (guard|help|protect) [<ward>]]|(can't|doesn't|isn't able to|won't|does not get to) (guard|step in|protect|reach|get there) [<ward>] [in time]|isn't guarding [<ward>]) {true:unguarded}"
          - "({hero:_}|he|she|they|who) (is|are) {is_willing:willing}"
          - "[it's|which is|that's] [a] (plus {small:bonus}|minus {small:-bonus}) (weapon|item|{goods:_})"
        lists:
          including: {values: [{in: "((with|including|counting|after) [the|our|their|my|his|her] (bonus|bonuses|modifiers)|(bonus|bonuses) included|totals)", out: true}]}
          sparring: {values: [{in: "(just sparring|to (subdue|disarm) [him|her|it|them]|no (damage|hits))", out: true}]}
          weak_spot: {values: [{in: "(in|at) [<their>|a] (soft|weak|vulnerable) (spot|belly|underbelly)", out: false}]}
  likewise:
    data:
      - slots: {stands: alone, does: also}
        rare: ["{small:amount} more (hit|hits|damage)"]
      - rare:
          - "<amount> [more] [<hits>] (to|on|for) [the] {who:target}"
          - "[the] {who:target} [for|by] {small:amount} [<hits>]"
          - "[with|plus|along with|led by|followed by|flanked by|backed by|(he|she|it) (has [got]|brings)] <some> [of <their>] {kind} [minions|henchmen|followers] [(called|named) {new_name:name}] [<foe_stats>] [(with|behind|beside) (him|her|it|them)|in tow|at <their> (back|side|heels)]"
          - "<some> {any_kind:kind} <foe_stats>"
          - "[{hero:actor}] <goods>"
      - slots: {stands: alone, does: also}
        requires_context: {when: after_learn}
        rare: ["{spell:talent} (too|as well)"]
      - rare:
          - "{spell:talent}"
  attack:
    data:
      - rare:
          - "<lead> <actor> [both|each] <assails> <defender> (back|right back|in return|off|down|in the back|from behind)"
          - "<lead> <attacker> (both|each) [<tries_to>] <assails> <defender>"
          - "<lead> [<actor>] (finishes|finish|polishes|cuts|cut|knocks|takes|strikes) <defender> (off|down|out)"
          - "<lead> <assails> <defender>"
          - "<lead> <actor> <handles> <fine_thing> [down|around|back] (at|in|into|on|onto|against|through|toward|towards|to (attack|hit|strike)) (<defender>|[the] {whose:defender} <body>)"
          - "<lead> <present> [<tries_to>] ((swings|swing|strikes|strike|attacks|attack|stabs|slashes|goes|hits|fights|lashes) (again|back|out)|retaliates|retaliate|counterattacks|(takes|take|has) another (swing|go|stab|shot)|keeps (attacking|swinging|fighting)|presses the attack|(goes|go|wades|charges) in [swinging])"
          - "<lead> <present> [<tries_to>] ({way_of_attacking:using}|<handles> <fine_thing>) again"
          - "<lead> <actor> (runs|run) <defender> through"
          - "<lead> <actor> (<assails> {any_one:defender}|(cuts|takes|knocks) {any_one:defender} (down|out))"
          - "[the] {foe:_} (sets|sends|orders|looses) <attacker> (on|at|after|against|to attack) <defender>"
          - "<lead> <attacker> [<tries_to>] (follows up|opens|answers|responds|replies|leads|finishes|(goes|comes|wades|moves|steps) in) with <fine_thing>"
          - "<lead> {hero:attacker} and <defender> (duel|fight|clash|trade blows|cross swords)"
          - "<lead> <actor> (<assails>|takes|take) [the] {whose:defender} <body> [off]"
          - "<lead> <attacker> [<tries_to>] (lets|let) <defender> have it"
          - "<lead> [a] [{tool:using+}] attack (from|by) <attacker> (on|at|against) <defender>"
          - "<lead> <attacker> (picks|pick) <defender> up and (throws|hurls|slams|squeezes) (him|her|it|them)"
          - "<lead> <attacker> [<tries_to>] (gives|give) <defender> a {way_of_attacking:using}"
      - slots: {manner: odds}
        rare: ["how likely (is|are|am) <attacker> to <assails> <defender>"]
  cast_spell:
    data:
      - rare:
          - "<lead> <caster> <casts> <a_spell> [right|straight] (<at>|in the middle of|into the middle of|among|upon|toward) <rare_targets> <spell_tail>"
          - "<lead> <caster> (<blasts> <rare_targets> (with|using) <a_spell>|{spell_verb:spell} <rare_targets> [into {reason:_}]) <spell_tail>"
          - "<lead> {hero:attacker} [<tries_to>] (<word_blasting> [away at|at]|bolts|lights up|(casts|cast) (at|on)) <spell_targets>"
          - "<lead> <casts> <a_spell> [<at> <spell_targets>]"
          - "<lead> <attacker> [<tries_to>] ((breathes|breathe) [fire|flames] {breath:spell}|{spell_verb:spell} again)"
          - "<lead> ({hero:attacker} <a_spell> <at> <spell_targets>|[it's] {whose:attacker} (turn|go) <a_spell> [<at> <spell_targets>])"
          - "<lead> [another] {spell} <at> <spell_targets>"
          - "{hero:attacker} with <a_spell>"
          - "<lead> <attacker> {action:_} <a_spell> [{action:_}] <rare_targets>"
          - "<lead> <attacker> {action:_} (<rare_targets>|{any_one:targets+}) [{action:_}] (with|using) <a_spell>"
          - "<lead> <attacker> {action:_} (with|using) <a_spell>"
          - "<lead> <caster> <casts> another [one] [<at> <rare_targets>]"
          - "<lead> <caster> (tries|uses) {it:spell} [out] <at> <rare_targets>"
          - "<lead> <caster> (casts|cast|uses|tries) ({it:spell}|the same spell|another [one]) [again] [<at> (<spell_targets>|{whose:targets+} ({tool:_}|weapon|<body>))]"
          - "<lead> <caster> ((<attacks>|<strikes>) <rare_targets>|(finishes|finish) <rare_targets> off) (with|using) <a_spell> <spell_tail>"
          - "<lead> <caster> (<casts> [a|some|<their>|a (ball|burst|jet|blast) of] {element} [magic] (<at>|toward) <rare_targets>|<blasts> <rare_targets> with {element}|(sets|set) [the] {foe:targets+} on {element}|{burns:element} <rare_targets>)"
          - "<lead> <caster> (<casts> <their> (spell|magic) <at> <rare_targets>|(lets|let) <rare_targets> have <a_spell>|(goes|go) for the kill with <a_spell>)"
          - "<lead> (<a_spell> (from|by) <attacker>|{spell} [the] {foe:targets+})"
          - "<caster> (buffs|enchants|lights|ignites) [up] {whose:targets+} ({tool:_}|weapon) with (<a_spell>|{it:spell})"
          - "<lead> <attacker> (sings|sing) to (charm|enchant) <spell_targets> {charm:spell}"
        expansion_rules:
          rare_targets: "(<spell_targets>|[the] {whose:targets+} <body>|({side:targets+}|[all] [the] {who:targets+}) (except [for]|but [not]|apart from|other than) [the] {who:spared+}|[the|a|an|{count}] {absent:targets+}|all {count} [of] (them {them:targets+}|[the] {foe:targets+}))"
        lists:
          burns: {values: [{in: "(burns|burn|torches|roasts|scorches|incinerates|fries)", out: fire}]}
          breath: {values: [{in: "[again]", out: breath}]}
          charm: {values: [{in: "[again]", out: charm}]}
          them: {values: [{in: "[at once]", out: "@all||who"}]}
  check:
    data:
      - rare:
          - "<lead> <attacker> [both|all|each] (rolls|roll) to see (if|whether) {reason:_}"
          - "<lead> (roll to see|let's see) (if|whether) <attacker> (can <deed> [it|{scenery:_}]|notices [anything]|spots {scenery:_})"
          - "<lead> <attacker> [both|all|each] [<tries_to>] {seeking:using+} (traps|tracks|clues|treasure|secret doors|a way {scenery:_})"
          - "<lead> <attacker> (<tries> (remember|recall) {reason:_}|(has|have) a (go|crack) at the {picked:using+})"
          - "<lead> (<attacker> give me|(can|could) i (get|have)) (a|an) [{difficulty:defender_bonus}] [{talent:using+}|{knack:using+}|<deed>] <check> [from <attacker>]"
          - "<lead> (<have> <attacker> (roll|make a <check>)|give <attacker> a <check>) [(to|for) (<deed> [{scenery:_}]|{deed:using+})]"
          - "<lead> <attacker> {staring:using+} <defender> down"
          - "<lead> ({talent:using+}|{knack:using+}|<deed>) <check> <attacker>"
          - "<lead> <attacker> [<tries_to>] {pocketing:using+} {whose:defender} (pocket|pockets|purse)"
          - "<lead> <attacker> [both|all|each] (<tries>|(rolls|roll|(needs|need|has|have) to roll|(makes|make) a (roll|check)) (to|for)) (((<deed>|{talent:using+}|{knack:using+}) [{scenery:_}]|{deed:using+}) [(past|from|by|up on|on|with|to|away from|around|behind) <defender> [{scenery:_}]]|<deed> <defender> [{scenery:_}])"
          - "<lead> (i want|i need|i'd like) [both] <attacker> [both|all|each] to (roll|make a (roll|check)) [(to|for) (<deed> [{scenery:_}]|{deed:using+})]"
          - "<lead> <attacker> (tries|try) <deed> [{scenery:_}]"
          - "<lead> <attacker> [both|all|each] (<tries>|(rolls|roll) to) (notice|spot|avoid|detect|find|see) [the|an|a|any] (ambush|trap|traps|secret door|hidden {scenery:_}) {effort_made:using+}"
          - "<lead> <attacker> [both|all|each] <tries_to> ({feat:using}|{handling:using+}) [up|over|across|down|through] it [open|down|up]"
          - "<lead> {hero:attacker} {feat:using} [up|over|across|down|through] it"
          - "<lead> <attacker> (both|all|each) [<tries_to>] ({feat:using} [<somewhere>]|rolls|roll|(makes|make) a [{talent:using+}|{knack:using+}|<deed>] <check>)"
          - "<lead> <attacker> [<tries_to>] ({feat:using}|{social:using+}) [past|from|by|up on|around|behind] <defender> [to {scenery:_}]"
          - "<lead> <attacker> [<tries_to>] (makes|make|does|needs|rolls|roll) (a|an) [{difficulty:defender_bonus}] [{talent:using+}|{knack:using+}|<deed>] <check> [to {scenery:_}]"
          - "<lead> [<i_want>] [roll|make|do|give me|(i|we) need] [a|an] [{difficulty:defender_bonus}] [{talent:using+}|{knack:using+}|<deed>] (check|test|roll) (for|from) <attacker> [to {scenery:_}]"
          - "<lead> {hero:attacker} and {hero:defender} (arm wrestle|wrestle|race|compete|have (a race|a contest|an arm wrestle)|roll (off|against each other)) [(for|over|to) {scenery:_}]"
          - "<lead> <attacker> [<tries_to>] {talking:using+} <defender> (into|out of|down|round) [{reason:_}]"
          - "<lead> <attacker> <tries> {social:using+} <defender> (that|to|into) {reason:_}"
          - "<lead> {hero:attacker} (arm (wrestles|wrestle)|races|competes with|argues with|haggles with) {scenery:_}"
          - "<lead> <attacker> (makes|make|forces|buries) <defender> (fill (in|out) [some|the]|do [some|the]|sign [some|the]|in|with) {paper:using+}"
        lists:
          handling: {values: [{in: "(<strives>|<leaps>|open|smash|kick|bash|read|pick|cross|move|push|pull|catch|fix)", out: effort}]}
          seeking: {values: [{in: "(looks|look|checks|check|searches|search) [the {scenery:_}] for", out: search}]}
          staring: {values: [{in: "(stares|stare|faces)", out: threaten}]}
          picked: {values: [lock]}
          talking: {values: [{in: "(talk|talks)", out: persuade}]}
          pocketing: {values: [{in: "(pick|picks|steal|steals|cut|cuts|lift|lifts)", out: steal}]}
          effort_made: {values: [{in: "[coming]", out: effort}]}
          paper: {values: [{in: "(forms|paperwork|a form|papers)", out: paperwork}]}
          social:
            values:
              - {in: <mocks>, out: mock}
              - {in: <threatens>, out: threaten}
              - {in: <blackmails>, out: blackmail}
              - {in: <persuades>, out: persuade}
              - {in: <lies>, out: lie}
  ask_first:
    data:
      - slots: {meant: attack, question: "Is that an attack?"}
        rare:
          - "{hero:attacker} {action:_} [the] {foe:defender}"
          - "[the] {foe:attacker} {action:_} {hero:defender}"
          - "<defender> [<tries_to>] (defends against|parries|parry|dodges|dodge|blocks|block|fends off|fend off) (<attacker>|[the] {whose:attacker} (attack|blow|swing|bite))"
          - "{hero:attacker} (hits|cuts|hurts|slaps|bashes|smacks|whacks) (his|her|my) <body>"
      - slots: {meant: check, question: ""}
        rare:
          - "{hero:attacker} [<tries_to>] {doing:using+}"
          - "{hero:attacker} [<tries_to>] (read|reads|study|studies|remember|recall|calm|calms|soothe) {deed:using+}"
        lists: {doing: {wildcard: true, kind: deed}}
      - slots: {meant: aid, question: "Plus one on the next roll, for the help?"}
        rare: ["{hero:_} ((helps|help|assists|aids|boosts) <hero> [out|up]|(gives|give|lends) <hero> a (boost|hand|leg up)) [with {scenery:_}]"]
  correct:
    data:
      - requires_context: {when: during_new_hero}
        rare: ["[(he|she|i) (is|am)] (a|an) {any_occupation:occupation} (<skill>|(who is|and) (good|skilled) (with|at|in) {any_skill:skill}) [<ability>]"]
      - requires_context: {when: [after_attack, during_attack]}
        rare:
          - "[<second_thought>] {hero:stand_in} [<tries_to>] <guards_now> [instead]"
          - "<second_thought> {hero:stand_in} [<tries_to>|was|should be] <guards> [<ward>] {true:keeps_guarding} [instead]"
          - "{hero:stand_in} [<tries_to>] <guards> [<ward>] (from|against|on|for) (that|it|that (one|attack|blow|hit))"
          - "[<second_thought>] {hero:stand_in} (was guarding <ward> [(he|she) should have taken (it|that|the) [hit|blow|one]]|should have (taken (it|that|the) [hit|blow|one]|stepped in))"
          - "[<second_thought>] {hero:stand_in} <guards_now> (and|to) <guards_now>"
          - "[<second_thought>] ({hero:_}|he|she) ((doesn't|didn't|can't|won't) (guard|step in|protect) [<ward>]|(isn't|wasn't) guarding [<ward>] (then|for that)|is too far [away] [to guard [<ward>]]) (this time|that time|for that [one]) {true:unguarded}"
          - "[<second_thought>] (that|it) was [meant to be] [a|his|her] {spell:using+} [not [<their>|a] {tool:_}]"
      - requires_context: {when: after_a_roll}
        rare: ["<second_thought> [it's|it was|that was|that's|make (it|that)] {difficulty:defender_bonus}"]
  guard:
    data:
      - rare:
          - "<hero> [<tries_to>] ({action:_} [himself|herself|myself] (in front of|between {deed:_} and|between {foe:_} and) {hero:defender}|(keeps|keep) {hero:defender} (safe|covered|behind (him|her))|(has|has got|watches) {whose:defender} back|(looks|look) (after|out for) {hero:defender})"
          - "<hero> [<tries_to>|switches to|goes back to|keeps] <guards> {hero:defender} [instead|from now on|again]"
          - "<hero> (stands|stays|moves|gets) (in front of|next to|close to|by) {hero:defender} to <guards> (him|her|them)"
          - "<hero> [<tries_to>] <guards> {hero:defender} ((from|against) [the] {foe:_}|with <their> (body|life|shield)|[for] (this|the [rest of the]) fight)"
          - "{hero:defender} (hides|gets|ducks|stays|shelters|takes cover) behind <hero>"
          - "<hero> [<tries_to>] (uses [<their>] guard [ability]|(stands|steps|gets) between {hero:defender} and [the] {foe:_}|[you are|is] on (guard|bodyguard) [duty] for {hero:defender})"
  aid:
    data:
      - metadata: {example: Give Boris plus one on his next roll}
        sentences: ["give <hero> plus {small:bonus} on <their> next roll"]
        rare:
          - "(give <who>|<who> (gets|get|has|have|is at|are at|takes)) <a_bonus> (on|for|to) (<their>|the) next (roll|attack|check|spell|swing|try) [<reason>]"
          - "({hero:_}|i|he|she) ((helps|help|assists|aids|boosts) <hero> [out|up]|(gives|give|lends) <hero> a (boost|hand|leg up)) (give (him|her|them)|(he|she|they) (gets|get)|for|with) <a_bonus>"
      - requires_context: {when: after_no_roll}
        rare: ["(give <hero>|<hero> (gets|get)) <a_bonus> [<reason>]"]
      - rare: ["(<a_bonus> (to|on|for) <whose> next (roll|attack|check)|[on] [the|<their>] next roll <who> (gets|has|is at) <a_bonus>)"]
  add_foes:
    data:
      - metadata: {exact: true}
        rare: ["{count} {absent:kind}"]
      - rare:
          - "[<add>] <some> ({kind}|{any_kind:kind}) (and|with|led by|plus) (their|a|the) {leader} [<arrives>|attack|<goes_by>]"
          - "(<some>|some|more|<band> [{count}]) {kind} [(called|named) {new_name:name}] <arrives> [<foe_stats>]"
          - "<add> (<band> [{count}]|more|a few) {kind}"
          - "({count} [more]|some) {any_kind:kind} (appear|arrive|attack|show up|burst in|turn up)"
          - "(the|<their> [pet|tame|own]) {absent:kind} <arrives>"
          - "[{scenery:_}] (guarded|blocked|held|occupied|watched|inhabited|surrounded) by <some> {absent:kind}"
          - "(<word_prepositions>|<word_moving>|<word_particles>) [{action:_}] (comes|come|is|are|<word_moving>|<word_arriving>) (<some>|<band> [{count}]) {absent:kind} [<foe_stats>]"
          - "{count} more {kind}"
          - "((we|you|the party) [are] (notice|(surrounded|jumped|joined|stopped|followed|cornered|confronted) by|disturb|wake|wake up|startle|come face to face with|stumble (on|upon|across))|set up|(the {deed:_}|[the] {foe:_}) (summons|raises|calls [in|up]|releases)) <some> {kind} [<foe_stats>]"
          - "(<some>|<band> [{count}]) {absent:kind} ((hauls|haul|drags|drag|pulls|heaves) (itself|himself|herself|themselves) <along>|(lives|live|lurks|waits|awaits) (here|there|inside)|(is|are) (tailing|following|stalking|hunting|watching|chasing) <onlookers>)"
          - "(waiting|lurking|standing|sitting) [inside|there] (is|are) <some> {absent:kind}"
          - "(new {leader:_}|<their> {leader:_} is) [called|named] {new_name:name} <foe_stats>"
          - "{new_name:name} the {any_kind:kind} <arrives> <foe_stats>"
          - "(a|an) {any_kind:kind} (called|named) {new_name:name} <foe_stats> <arrives>"
          - "((meet|encounter|find|spot|run into|come across)|there is {scenery:_} with) <some> {kind} [(called|named) {new_name:name}]"
          - "(<their>|the) {any_kind:kind} <arrives> <foe_stats>"
          - "[<i_want>] (have|start|run|do) a (fight|battle) (with|against) <some> {kind} [and (their|a) {leader}]"
          - "(<some>|<band> [{count}]) {absent:kind} (<goes_by>|(is|are) {scenery:_})"
          - "({count} more|{another:count}) {kind} <goes_by>"
          - "({count}|{another:count}) more [<arrives>] {same_kind:kind}"
          - "add {count} more {same_kind:kind}"
          - "[<add>] [<some>|the] {any_kind:kind} (called|named) {new_name:name} [<arrives>] <foe_stats>"
          - "<add> (a|an) {any_kind:kind} (called|named) {new_name:name}"
        lists:
          same_kind: {values: [{in: "[of them]", out: "@they||foe"}]}
  remove:
    data:
      - rare:
          - "[the] {foe:who} (is|are) (gone|out of the fight)"
          - "(we|i|{hero:_}) (let|lets) [the] {foe:who} go"
          - "take [the] {foe:who} off the (board|table|list)"
          - "[the] {foe:who} ((is|are|gets|get) (captured|tied up|taken prisoner|swept (away|off) [downstream]|washed away|banished|driven off|out)|(turns|turn) to mist)"
          - "(we|the party|{hero:_}) ((capture|captures|tie up|ties up|drive off|drives off) [the] {foe:who}|(take|takes) [the] {foe:who} prisoner)"
          - "take [the] {foe:who} away"
  give_initiative:
    data:
      - requires_context: {when: [after_attack, after_cast_spell]}
        rare: ["{hero:who} [next]", "({hero:_}|i|he|she) (passes|pass|hands|gives) it [over] to <hero>"]
      - rare:
          - "[the] {absent:who} ((go|goes|act|acts) first|(has|have|gets|get) [the] <initiative>)"
          - "({hero:_}|i|he|she) (picks|pick|chooses|choose|passes to|pass to|hands over to|nominates) <hero> [to go] [next]"
          - "<who> (keeps|keep|still (has|have)|holds|retains|(has|have) got|<word_getting>|grabs|steals|regains) [the] <initiative>"
          - "(<whose> (turn|go) [now|next]|(over|back) to (<who>|{side:who})|<who> (is|are) up)"
          - "(<who>|{side:who}) ((gets|get|has|have) ((the (drop|jump) on) <onlookers>|a surprise round|surprise|the upper hand)|(wants|want) to go first)"
          - "[the] {foe:who} (surprises|surprise) <onlookers>"
          - "(it's <whose> (go|move)|<who> up next)"
          - "{us:who} (surprise|surprises|(get|gets) the (drop|jump) on) [the] {foe:_}"
          - "[the] {foe:_} (is|are) {caught_out:who}"
  end_fight:
    data:
      - rare:
          - "(that's|that ends|that was) ([the] (fight|battle|encounter|combat) [done|over|won|finished]|it for (the|this) (fight|battle))"
          - "(we (won|win)|fights over|victory|combat over|we (run|get) away|we (flee|retreat|escape)) [from the (fight|battle)]"
          - "((we are|we're) done fighting|the fighting (stops|ends|is over)|[let's] call the fight [there]|clear the (board|table|field)|(drop|we're) out of <initiative>)"
          - "(we|you|the party|everyone|everybody) [all] ((run|runs|get|gets) away|flee|flees|retreat|retreats|escape|escapes|make a run for it)"
  wound:
    data:
      - rare:
          - "<lead> <targets> [{each}|both|all] [<tries_to>] <word_getting> [up|off|out] [with] <amount> [more] (wound|wounds|damage) [{each}]"
          - "<lead> <targets> (is|are|gets|get) (<word_harming_past>|stung|burned) [by {deed:_}] for <amount> [<hits>]"
          - "<lead> <targets> [{each}|both|all] <suffers> (<amount> [more|extra]|another) [<hits>] [{each}] (from|because of|thanks to) [the] ({who:_}|{spell:_}|{whose:_} {spell:_})"
          - "<lead> ([the|<their>|that] {deed:_}|that|it) ((does|deals|inflicts) <amount> [more] <hits> (to|on) <targets>|(gives|deals|costs) <targets> <amount> [more] <hits>|(<word_harming>|<word_blasting>|burns|catches|gets) <targets> for <amount> [<hits>])"
          - "<lead> <amount> [more] <hits> [{each}] (for|to|on) <targets>"
          - "<lead> <targets> <amount> [more] (hit|hits|damage) [{each}]"
          - "<lead> give <targets> <amount> [more] (hit|hits) of damage"
  heal:
    data:
      - rare:
          - "<lead> <targets> [both|all|each] [<tries_to>] <word_healing> [back|up] [for|by] <amount> [<hits>]"
          - "<lead> <targets> <amount> [<hits>] back [each]"
          - "<lead> ({hero:_}|i|he|she|it|that|[the|a] {deed:_}) (<heals>|<word_healing>) <targets> [up] ([for|by] <amount> [<hits>]|{fully:full}|(give (him|her)|let (him|her) have|(he|she) gets) [back] <amount> [<hits>] [back])"
          - "<lead> ({hero:_}|i|he|she) <word_healing> {whose:targets+} (wounds|wound|arm|leg) [for|(he|she) (gets|heals)|give (him|her)] <amount> [<hits>] [back]"
          - "<lead> let <targets> have <amount> [<hits>] back"
          - "<lead> (patch|fix) <targets> up {fully:full}"
          - "<lead> <targets> [both|all|each] (gets|get|gains) back <amount> [<hits>]"
  set_hits:
    data:
      - rare:
          - "[{hero:_}] (<heals>|bring|take|drop|knock|put|set) <who> [back] [up|down] to {small:hits} [<hits>]"
          - "<who> (heals|recovers|goes|drops|falls|is|am|gets) [back] [up|down] to {small:hits} [<hits>]"
          - "<who> should [only] be (on|at) {small:hits} [<hits>]"
          - "put <who> back (on|at) {small:hits} [<hits>]"
          - "<who> (is|are) (on|down to) <their> {last_hit:hits}"
  stop_bleeding:
    data:
      - rare:
          - "[{hero:_}|i|he|she|we] [<tries_to>] ((puts|put|ties|tie|applies|apply|gets|wraps|uses|use) [on] a tourniquet|tourniquet) [[on|to|around|round|for] (<hero>|(<whose>|the) (leg|arm|stump|wound))]"
          - "[{hero:_}|i|he|she|we] [<tries_to>] (cauterizes|cauterize|cauterises|cauterise|stops|stop|staunches|stanches|sears|ties off|tie off) (<whose>|the) (wound|bleeding|stump|leg|arm) [with (fire|a torch|a tourniquet|<their> belt|[a] {spell:_})]"
  join_party:
    data:
      - rare: ["[the|a|an] {absent:who} (joins|join) (the party|us|our side)"]
  new_hero:
    data:
      - rare:
          - "(<new_one>|new (pc|hero)|{person_name:person} [is] (rolling up|making|rolls up|makes)) (a|an) ({trade:occupation}|{any_occupation:occupation}) (called|named) {new_name:name} <background>"
          - "{new_name:name} the {trade:occupation} joins [us|the party] <background>"
          - "we (have|have got) a new (player|character) [tonight]"
          - "(new pc|<new_one> [joins [us]] [for {person_name:person}] [called|named]|add|make|create|meet|{person_name:person} (is playing|plays|[is] joining [us] [<tonight>] [and] [he|she] (is playing|plays|as))|i'm playing|my character is) {new_name:name} ((a|an|the|occupation|is (a|an)|(he|she|who) is (a|an)) {any_occupation:occupation}|{trade:occupation}) <background>"
          - "{new_name:name} is (a|an) {trade:occupation} <background>"
          - "(<new_one>|add|make|create|{person_name:person} (is playing|plays)|i'm playing|my character is|i'm) (a|an) ({trade:occupation}|{any_occupation:occupation}) (called|named) {new_name:name} <background>"
          - "[<i_want>] (make|create|roll up) [some|our|new] characters"
  learn:
    data:
      - rare:
          - "[the] ({who:_}|he|she|{deed:_}) (teaches|grants|shows) <hero> [the|how to cast] [spell] <known> [spell]"
          - "<hero> (levels up|advances) and (<learns>|<gains>) (<known>|{any_skill:talent})"
          - "(<hero> (<learns>|has learned) {it:talent}|<hero> [<tries_to>] <learns> a [new] spell [and] [he|she] (picks|chooses|takes) <known>|teach (<hero> {it:talent}|{it:talent} to <hero>))"
          - "<hero> ((adds|add) <known> to <their> (spells|sheet|spellbook|abilities)|(trains in|is [now] (skilled|trained) (in|at)) {any_skill:skill}|learns [how] to {craft:skill}|(has earned|has picked up|takes|took) <known> [as <their> (feat|ability|reward)])"
          - "(give <hero>|<hero> (gains|gets|picks up)) {known_skill:skill}"
  edit_hero:
    data:
      - rare:
          - "<whose> {no_shield:shield} ((is|gets) (<word_harming_past>|shattered|ruined|lost)|splinters|cracks|splits)"
          - "<hero> <gear>"
          - "<whose> skill (is|should be) {any_skill:skill}"
          - "<hero> (is wearing|is in|now has|has got|is carrying|straps on|also has) [some|a suit of] <gear>"
          - "<hero> (is [really|actually] (a|an) {trade:occupation}|(gets|climbs) out of <their> {no_armor:armor}|(slings|stows) <their> {no_shield:shield})"
          - "(change|set|make) <whose> skill [to] {any_skill:skill}"
      - requires_context: {when: [after_new_hero, after_edit_hero]}
        slots: {who: "@same||hero"}
        rare: ["[with|in|wearing|plus|also] <gear>"]
  how_is:
    data:
      - slots: {who: "*"}
        rare: ["(who|which of us) is ([the] (most|worst) (hurt|wounded|injured|off)|hurt [the] (worst|most)) [in the party|of us]"]
      - slots: {who: "@they||who"}
        rare: ["which [one|of them|of those] is [the] (most|worst) (hurt|wounded|injured|off)", "is (anything|anyone|anybody) [else] still (standing|up|alive|fighting)", "how many (now|are there|of them are there)"]
      - requires_context: {when: asking}
        expansion_rules:
          state: "(hurt|wounded|wounds|hits|health|healthy|damage|alive|dead|down|up|doing|looking|left|status|shape|condition|okay|injured|hp|hit points|standing|conscious|bleeding|stunned|broken|leg|arm|rib|bone|heal|heals)"
          someone: "(<who>|<whose>)"
        rare: ["[how] [<state>] <someone> [{small:_}] <state>", "[how] <state> <someone>", "how (is|are|about|many) <who>", "what about <who>", "(who|anyone|anybody|everyone|everybody) <state>", "how many hits (make|now|total)", "how many {absent:who} (left|there|standing)"]
      - slots: {who: all opponents}
        rare: ["how many (mooks|bad guys|baddies|minions) [are] [still] (left|up|standing|there)"]
      - rare: ["who is winning"]
  whose_turn:
    data:
      - requires_context: {when: asking}
        rare: ["[{who:_}] (initiative|(whose|my|our|their) (turn|go)|who (next|first)) [{who:_}]", "is {who:_} (turn|go)"]
      - rare: ["(which side (goes|is up|acts) [next|first]|who (has|has got|got) <initiative>)"]
  who_guards:
    data:
      - requires_context: {when: asking}
        rare: ["[{hero:_}] (guarding|guarded|protecting|protected) [{hero:_}]"]
      - rare: ["is (anyone|anybody|{hero:_}) [still] guarding (anyone|anybody|{hero:_})"]
  read_sheet:
    data:
      - requires_context: {when: asking}
        expansion_rules:
          part: "(sheet|stats|stat block|job|class|packing|skill|skills|spells|abilities|ability|gear|armor|shield|items|inventory|carrying|wearing|equipment|occupation|gold|know|knows|cast)"
        rare: ["(<whose>|<who>) <part> [{spell:_}]", "<part> <who> [got]", "what <hero> (have|got|has)", "(does|do|has) <hero> (have|got)"]
      - rare: ["<tell_me> (<whose> stat block|who <hero> is)"]
  explain_spell:
    data:
      - rare: ["(what does {it:spell} [spell] do|how does {it:spell} [spell] work)"]
      - requires_context: {when: asking}
        rare: ["(what|how|does|explain|is|can) ({spell}|{book_ability:spell}) (do|does|work|works|mean|hit|hurt|area|need)", "(what is|explain|about) {spell}"]
  explain_kind:
    data:
      - rare: ["what (is|are) {whose:kind} (stats|[special] (abilities|powers))", "<tell_me> what (a|an) {kind} (does|is)", "what can [the] {foe:kind} do", "how hard (does|do) [a|an|the] {kind} hit", "when (does|do) [a|an|the] {kind} get <their> bonus"]
      - requires_context: {when: asking}
        rare: ["(bonus|stats|tough|strong|dangerous|special) {kind}", "{kind} (bonus|stats|worse|better|weak|weakness|weaknesses|stronger|weaker|dangerous) [{place:_}]", "(what|does|do|has) {foe:kind} (weak|weakness|weaknesses) [against|to]", "what {kind} (get|add|roll with)", "how (tough|strong|dangerous) {foe:kind}", "(about|what is) (a|an) {kind}"]
  explain_rule:
    data:
      - requires_context: {when: asking}
        rare: ["(how|what) {rule} (work|works|rules|rule)", "(rules|rule|explain|what happens) {rule}", "can [{hero:_}] (cast|sneak|climb|swim|run) [spells] (in|with|wearing) {worn:rule}"]
        lists:
          worn: {values: [{in: "([light|heavy] armor|shield)", out: armor}]}
      - rare:
          - "(how (do|does|can) (i|we|you) {how_to:rule}|what (does|do|is) [a|an] {rule} (mean|give [you]|do)|what is [a] {term:rule}|what does {term:rule} mean)"
          - "{asked_about:rule}"
        lists:
          how_to: {values: [{in: "(heal|recover|get hits back)", out: healing}, {in: "(learn [new] (spells|skills|things)|level up|advance)", out: learning}, {in: "(attack|fight|roll)", out: rolls}, {in: "cast [a spell|spells]", out: spells}]}
          term: {values: [{in: "(beating|injured|down [and out]|strenuous)", out: conditions}]}
          asked_about:
            values:
              - {in: "how many hits (for|is|does) a difference of {small:_} [do]", out: hits}
              - {in: "((does|do) [a] [light|heavy] (armor|shield|shields) (stop|prevent|block|affect) {reason:_}|how much (does|do) [a] [light|heavy] (armor|shield) (help|give|add)|can ({hero:_}|a {trade:_}) (wear armor|(use|carry) a shield))", out: armor}
              - {in: "what happens (if|when) (we|i|they|it's a) tie", out: ties}
              - {in: "what (do|should) (i|we) roll", out: rolls}
              - {in: "what (does|do|should) (the referee|i) add [for [a] (boss|thug|thugs|bosses)]", out: bonuses}
              - {in: "(give (everyone|everybody|{hero:_})|(everyone|everybody|{hero:_}) (gets|get)) {0..9999:_} (xp|experience [points])", out: learning}
  set_place:
    data:
      - slots: {place: on solid ground}
        rare: ["[the] {placed:who} (wades|clambers|scrambles) (out|ashore)"]
      - sentences: ["[the] {placed:who} (is|are) {place}"]
        rare:
          - "[the] {placed:who} [is|are|gets|get] [stuck|bogged down|knee deep|<word_moving>|changes|turns|shifts|climbs] <along> {place} [(he|she|it|they) ((loses|lose) <their> bonus|(gets|get) (no bonus|<their> bonus back))]"
          - "({hero:_}|we|i|he|she|they) (lures|lure|leads|lead|drives|drive|draws|draw|chases|chase|drags|drag) [the] {placed:who} <along> {place}"
  get_up:
    data:
      - rare:
          - "<hero> (gets|is|climbs|struggles) [back] [up] (on|onto|to) <their> feet"
          - "<hero> spends <their> (turn|initiative) (standing|getting) up"
  rest:
    data:
      - metadata: {example: We rest for the night}
        sentences: ["we rest for the night"]
        rare: ["(<a_night_passes>|<time_passes>|<us> (rest|rests|sleep at {scenery:_})|the sun (comes up|rises))"]
      - slots: {weeks: 1}
        sentences: ["a week passes"]
  fell:
    data:
      - metadata: {exact: true}
        rare: ["[the] {foe:who} (is|are) (finished|done for|slain|destroyed|out cold|knocked out)"]
  edit_kind:
    data:
      - rare:
          - "(buff|bump|raise|boost|nerf) [the] {foe:kind} [up|down] to <foe_stats>"
          - "[the] {foe:kind} (is|are|gets|get|has|have) [at] <foe_bonus> (from now on|for the rest of the fight)"
