verbs:
  casts: ["cast|shoot|throw|hurl|fire|launch|use|send|unleash|fling|sling|conjure|lob|blast|summon|try|drop|chuck|do|put|aim|point", let (loose|fly|off), fire|set off]
  blasts: [attack|hit|blast|zap|strike|burn|target|shoot|roast|torch|catch|fry|scorch|nail|freeze]
  charms: [charm|enchant|beguile]
  dominates: [dominate]
  strangles: [strangle]
  guards: [guard|protect|defend|shield|cover, step|stand|jump in front of, stand guard over, watch over, step in for]
  sneaks: [sneak|creep|tiptoe, move (silently|quietly)]
  climbs: [climb|scale]
  runs: [run|sprint]
  swims: [swim]
  hides: [hide]
  leaps: [jump|leap]
  steals: [steal|pickpocket]
  lies: ["lie|bluff|deceive|trick [to]"]
  persuades: [persuade|convince]
  haggles: [bribe, negotiate|haggle|reason with]
  threatens: [threaten|intimidate]
  blackmails: [blackmail]
  mocks: [mock|taunt|insult, make fun of]
  sings: ["sing|dance|perform [for|to]"]
  tracks: [track|hunt]
  picks_locks: ["pick [the|a] lock"]
  forges: [forge]
  disguises: ["disguise [himself|herself|itself]"]
  tells_stories: ["tell (a story|stories) [to]"]
  strives: [search|listen|dodge|lift|force|break|ride|balance|resist|cook]

expansion_rules:
  a_spell: "[a|an|the|another|<their>] [spell] ({spell}|<rare_spell>) [spell]"
  at: "(at|on|for|against|into|onto|towards|over|catching|hitting|targeting|aiming at)"
  spell_targets: "(<targets>|(all [of]|both) [the] {foe:targets+}|[all] ({count}|{some_of:count}) [of the] {foe:targets+})"
  spell_tail: "[[who is|he's|she's] {is_willing:willing}] <roll_tail>"
  attack_tail: "[again|head on] [<using>] [{cubs:using+}] [{ground:at_best}|{place}] [{waived:harmless}] <roll_tail>"
  actor: "<lead> ([<have>] <attacker> [all] [<tries_to>|(turns|steps up|runs up|<rare_run_up>) and]|<i_want>|it's [the] {whose:attacker} (turn|go) [and] (he|she|it|they) [<tries_to>])"
  check: "(check|roll|test|skill check|<rare_check>)"
  somewhere: "(up|over|across|past|in|into|through|down|the) [{obstacle:_}]"
  effort: "({social:using}|{effort:using})"
  deed: "({feat:using}|<effort>)"
  deed_at: "<deed> [[past|from|by|up on|on|away from|around] <defender>|{obstacle:_}]"

lists:
  obstacle: {wildcard: true, kind: plain}
  some_of: {values: [{in: "a (couple|pair) of", out: 2}]}
  is_willing: {values: [{in: willing, out: true}]}
  ground:
    values:
      - {in: "(in (the|its|their) (lair|element)|at (its|their) best)", out: true}
      - {in: "(at|in|on) (its|their|his|her|a|the) weak (spot|point)", out: false}
  place:
    values:
      - {in: "(in (the|its|their) (labyrinth|maze)|<rare_maze>)", out: in the labyrinth}
      - {in: "(underground|in (the|its|their) tunnels|<rare_underground>)", out: underground}
      - {in: "(on solid ground|<rare_solid>)", out: on solid ground}
      - {in: "(in the (swamp|bog|mud|river|lake)|<rare_soft>)", out: on soft ground}
      - {in: "(off solid ground|<rare_not_solid>)", out: off solid ground}
      - {in: "(in the open|above ground|<rare_open>)", out: in the open}
      - {in: "(outside (the|its) (labyrinth|maze)|<rare_no_maze>)", out: out of the labyrinth}
      - {in: <rare_wild>, out: in wild shape}
      - {in: <rare_human>, out: in human shape}
  cubs: {values: [{in: "(defending|to defend|protecting) <their> (young|cubs)", out: young}]}
  way_of_attacking:
    values:
      - {in: <strikes>, out: [blow]}
      - {in: <cuts>, out: [edge]}
      - {in: <punches>, out: [fist]}
      - {in: <grapples>, out: [grapple]}
      - {in: <shoots>, out: [shot]}
      - {in: <rare_arrows>, out: [bow]}
      - {in: <charges>, out: [charge]}
      - {in: <jumps>, out: [jump]}
      - {in: <ambushes>, out: [ambush]}
      - {in: <curses>, out: [curse]}
      - {in: <mauls>, out: [claws]}
  way_of_being_attacked:
    values:
      - {in: <strikes_done>, out: [blow]}
      - {in: <cuts_done>, out: [edge]}
      - {in: <punches_done>, out: [fist]}
      - {in: <grapples_done>, out: [grapple]}
      - {in: <shoots_done>, out: [shot]}
      - {in: <charges_done>, out: [charge]}
      - {in: <jumps_done>, out: [jump]}
      - {in: <ambushes_done>, out: [ambush]}
      - {in: <mauls_done>, out: [claws]}
  spell_verb:
    values:
      - {in: <charms>, out: charm}
      - {in: <dominates>, out: domination}
      - {in: <strangles>, out: strangulation}
      - {in: <breathes>, out: breath}
      - {in: "(fire bolts|firebolts|fire bolt|firebolt)", out: fire bolt}
      - {in: "(fire balls|fireballs|fire ball|fireball)", out: fire ball}
      - {in: <rare_icicles>, out: icicle}
  # Deeds that are a roll even when merely told, since they are seldom figures of speech.
  feat:
    values:
      - {in: <sneaks>, out: [sneak]}
      - {in: <climbs>, out: [climb]}
      - {in: <swims>, out: [swim]}
      - {in: <picks_locks>, out: [lock]}
  knack: {values: [{in: "(perception|strength|dexterity|agility|willpower|luck|<rare_knack>)", out: null}]}
  # Deeds that are a roll when done to somebody.
  social:
    values:
      - {in: <hides>, out: [hide]}
      - {in: <steals>, out: [steal]}
      - {in: <lies>, out: [lie]}
      - {in: <persuades>, out: [persuade]}
      - {in: <haggles>, out: [null]}
      - {in: <threatens>, out: [threaten]}
      - {in: <blackmails>, out: [blackmail]}
      - {in: <mocks>, out: [mock]}
      - {in: <sings>, out: [sing]}
      - {in: <tracks>, out: [track]}
      - {in: <tells_stories>, out: [story]}
  effort:
    values:
      - {in: <runs>, out: [run]}
      - {in: <leaps>, out: [jump]}
      - {in: <forges>, out: [forge]}
      - {in: <disguises>, out: [disguise]}
      - {in: <strives>, out: [null]}

intents:
  attack:
    data:
      - metadata: {example: Boris attacks the orcs with his sword}
        sentences:
          - "<actor> <assails> <defender> <attack_tail>"
          - "<actor> <assails> [the] {whose:defender} (head|face|throat|neck|chest|arm|leg|legs|flank) <attack_tail>"
          - "<actor> <handles> <arm> [down] (at|into|on|against|to attack|to hit|and attacks) <defender> <attack_tail>"
          - "<lead> <defender> [gets|get|is|are|[is|are] (being|getting)] (<attacks_done>|{way_of_being_attacked:using}) by <attacker> <attack_tail>"
          - "<lead> [<i_want>] [roll|make|do|resolve] [an] attack [roll] (for|from|by) <attacker> (against|on|at|versus) <defender> <attack_tail>"
          - "<lead> [<i_want>] [roll|resolve] [the] {whose:attacker} attack (against|on|at|versus) <defender> <attack_tail>"
          - "<actor> (runs|run|running) <defender> through <attack_tail>"
          - "<lead> <defender> [is|are|comes|come] under attack (from|by) <attacker> <attack_tail>"
          - "<lead> [a] [{tool:using+}] attack <attacker> (against|on|versus) <defender> <attack_tail>"
          - "<lead> <attacker> [at|with] <bonus> <assails> <defender> [<using>] [[at|with] <defender_bonus>] [<called>]"
          - "<lead> ({hero:attacker} (on|versus|against) [the] {foe:defender}|[the] {foe:attacker} (on|versus|against) {hero:defender}) <attack_tail>"
          - "<lead> (<present> [<tries_to>] (attacks|attack|strikes|swings|(strikes|hits|fights) back) [again]) [<using>]"
      - sentences:
          - "{hero:attacker} [<tries_to>] <assails> [the|a|an] {absent:defender} [<using>]"
          - "the {absent:attacker} <assails> {hero:defender}"
      - slots: {manner: odds}
        sentences: ["[what are|what's] {whose:attacker} <odds_word> (of (hitting|beating)|to (hit|beat)|against) <defender> <attack_tail>"]
  cast_spell:
    data:
      - metadata: {example: Mira casts fire bolt at the orcs}
        sentences:
          - "<actor> <casts> <a_spell> [<at> <spell_targets>] <spell_tail>"
          - "<actor> <casts> <a_spell> <at> ([the] <their_weapon>)"
          - "<actor> <blasts> <spell_targets> (with|using) <a_spell> <spell_tail>"
          - "<actor> {spell_verb:spell} <spell_targets> <spell_tail>"
          - "<lead> <spell_targets> (gets|get|is|are) (hit|blasted|caught) (by|with|in) {whose:attacker} {spell} <spell_tail>"
          - "<lead> <spell_targets> (gets|get|has) {spell} cast on (him|her|it|them) by <attacker>"
          - "<lead> {spell} (is|gets) cast <at> (<spell_targets>|<their_weapon>) by <attacker>"
          - "<lead> <spell_targets> (gets|get|takes|take|eats) <a_spell> from <attacker> <spell_tail>"
          - "<lead> [roll] [the] {whose:attacker} {spell} <at> <spell_targets> <spell_tail>"
          - "<lead> <a_spell> (for|on|at) <spell_targets> [cast] (by|from) <attacker>"
          - "<lead> <a_spell> from <attacker> <at> <spell_targets> <spell_tail>"
          - "<actor> (casts|cast|casting|uses|does) (a spell|[some] magic) [<at> <spell_targets>]"
          - "{hero:attacker} <casts> <a_spell> <at> [the|a|an] {absent:targets+}"
      - slots: {spell: flaming weapon}
        sentences: ["<actor> (sets|set) <their_weapon> (on fire|alight|aflame|ablaze)"]
  check:
    data:
      - metadata: {example: "Roll for Mira, plus one, against plus two"}
        sentences:
          - "<lead> [<i_want>] (roll|[roll|make|do|give me|get] [a] [plain|simple|straight|{talent:using+}|<deed>] <check>) for <attacker> [<using>] <opposed> <roll_tail>"
          - "<doer> (makes|make|rolls|does|needs) a [{talent:using+}|<deed>] <check> [<using>] <opposed> <roll_tail>"
          - "<lead> (<attacker> (rolls|roll) [for|<their>]|roll {whose:attacker}) <by_what> <opposed> <roll_tail>"
          - "<doer> (arm (wrestles|wrestle|wrestling)|races|race|competes with) <defender> <roll_tail>"
          - "<lead> [skill] check {hero:attacker} (<bonus>|[at] <bonus> [(against|versus) <defender_bonus>|<referee> [<adds>] <referee_bonus>])"
          - "<lead> [roll] [an opposed (roll|check)] {hero:attacker} (against|versus) {hero:defender} <roll_tail>"
      - metadata: {exact: true}
        sentences: ["<doer> (rolls|roll) [<using>] <opposed> <roll_tail>"]
      - metadata: {example: Mira tries to climb the wall}
        sentences:
          - "<lead> {hero:attacker} (<tries_to>|rolls to) <deed_at> [<using>] <roll_tail>"
          - "<lead> roll for {hero:attacker} [to] <deed_at> [<using>] <roll_tail>"
          - "<lead> {hero:attacker} (({feat:using}|{social:using}) [past|from|by|up on] <defender>|{feat:using} [<somewhere>]) [<using>] <roll_tail>"
          - "<lead> {hero:attacker} <effort> [<somewhere>] [<using>] (<bonus> [(against|versus) <defender_bonus>] [<called>]|(against|versus) <defender_bonus> [<called>]|<called>)"
          - "<lead> [the] {foe:attacker} [<tries_to>] ({feat:using}|{social:using}) [past|from|up on] {hero:defender} <roll_tail>"
  ask_first:
    data:
      - slots: {meant: check, question: "Is that a roll?"}
        sentences: ["{hero:attacker} <effort> [<somewhere>] [<using>]"]
  correct:
    data:
      - metadata: {example: Make that plus three}
        sentences:
          - "<mend> <bonus> [(against|versus) <defender_bonus>]"
          - "<mend> (against|versus) <defender_bonus>"
          - "<mend> <using>"
          - "[no|actually] <referee> (should (have|get|be)|should have (had|been)|gets|get) <referee_bonus> [instead|on that]"
          - "[no|actually] {hero:_} (should (have|get|be)|should have (had|been)|gets) <player_bonus> [instead|on that]"
          - "(<mend> {waived:harmless}|{waive_it:harmless})"
        expansion_rules:
          mend: "([no|actually] make (that|it)|[no|sorry] i meant|that should (be|have been)|[no] that was|no|correction|change (that|the bonus) to)"
        lists:
          waive_it: {values: [{in: "(waive the (hits|damage)|no (hits|damage) (from|for) that)", out: true}]}
  guard:
    data:
      - metadata: {example: Boris guards Mira}
        sentences:
          - "([<have>] <hero> [<tries_to>|starts|moves to|steps (in|up) to]|<i_want>) <guards> {hero:defender} [to (guard|protect) (him|her|them)]"
          - "<hero> uses [<their>] guard [ability] (on|for|to <guards>) {hero:defender}"
          - "{hero:defender} [is] [being] (guarded|protected) by <hero>"
          - "<hero_would> (guards|guard|guarding)"
  stop_guarding:
    data:
      - metadata: {example: Boris stops guarding}
        sentences:
          - "[<hero>] [will] (stops|stop|quits|finishes|is done|[is] no longer|[is] not|gives up|doesn't|won't) (guarding|guards|guard|protecting|protects|protect|covering|defending) [<ward>] [anymore|any more|any longer]"
          - "<hero> (drops|lowers|ends|cancels) <their> guard [on {hero:_}]"
          - "(cancel|end|drop|remove) (<whose>|the) guarding"
          - "(cancel|end|drop) {whose:who} guard"
