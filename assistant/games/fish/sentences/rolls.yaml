verbs:
  shocks: [shock|zap|electrocute|electrify|jolt|stun, "use [his|her|its|their] shock (on|against)", give a shock to]
  races: [race|chase|outswim|outrun|pursue, swim|race (against|after), have a race (with|against)]
  casts: [cast|do|use|work|try|make|weave|throw|start|conjure|attempt|perform|begin|roll]

expansion_rules:
  resists: "[and|but] [<pronoun>|[the] {who:resister}] [<tries_to>] {defending:defence}"
  # A total that follows the defence is the defender's.
  bite_tail: "[again] [<pool_change>] [<resists> [<both_called>|<and_rolls> [a|an] {total:defence_called}|<dice_from>|roll it]|<called>|<dice_from>|roll it] [{instead:manner}]"
  lone_roll_tail: "[<pool_change>] [<i_rolled> <a_total>|<dice_from>|roll it] [{instead:manner}]"
  should_be: "([no|actually] make (that|it)|[no|sorry] i meant|that should (be|have been)|[no] that was)"
  check: "(check|roll|test|task|attempt|<rare_check>)"
  rare_try: "(try|attempt)"
  rare_check: "(save|saving throw)"
  gm_dice: "((against|versus|at|with) [a] (difficulty [of] {count:difficulty} [<dice_word>]|{count:difficulty} [gm|difficulty] <dice_word>|{difficulty} [difficulty|task|check]|difficulty {difficulty})|<versus> {count:difficulty}|difficulty ({count:difficulty}|{difficulty})|[it's|that's|call it|make it] [a|an] {difficulty} [difficulty|one|task|check]|[the] gm rolls {count:difficulty} <dice_word>)"
  makes: "[<tries_to>] (make[s]|making|roll[s]|rolling|tries|<rare_try>|attempts|do[es]|takes|needs|uses|give me)"
  a_spell: "([a|another|a new|a little|some|his|her|its|their|a bit of] (spell|magic|magic spell)|[the|his|her] [story] cubes)"
  for_effect: "(to|for) ({effect}|{any_effect:effect})"

lists:
  swim_pool: {values: [swim]}
  bite_pool: {values: [bite]}
  any_effect: {wildcard: true, kind: reason}
  defending: {values: [{in: <bites_back>, out: bite}, {in: <flees>, out: swim}]}
  swim_off: {values: [{in: <flees>, out: swim}]}
  acting: {values: [{in: "(swim[s]|swimming)", out: swim}, {in: "(bite[s]|biting)", out: bite}]}
  difficulty:
    values:
      - {in: "(trivial|very easy)", out: 1}
      - {in: "(easy|simple)", out: 2}
      - {in: "(average|normal|medium|moderate)", out: 3}
      - {in: "(hard|difficult|tough)", out: 5}
      - {in: "(very|really) (hard|difficult|tough)", out: 7}
      - {in: heroic, out: 9}
  effect:
    values:
      - {in: "(damage|hurt|harm|wound|attack|kill|do damage|deal damage) [[the] {who:_}|him|her|it|them]", out: damage}
      - {in: "(heal|healing|cure) [[the] {who:_}|him|her|it|them|herself|himself]", out: heal}
      - {in: "(escape|flee|get away)", out: escape}

intents:
  bite:
    data:
      - metadata: {example: Sharky bites Flounder}
        sentences:
          - "<lead> [<have>] <attacker> [<tries_to>|(turns|swims over|lunges|darts in|tries) and] <bites> <defender> <bite_tail>"
          - "<lead> <biter> <bites> <defenders> (tail|fin[s]|nose|belly|side|flank) <bite_tail>"
          - "<lead> <defender> [get[s]|is|are|[is|are] (being|getting)|got|has been] <bites_done> by <attacker> <bite_tail>"
          - "<lead> <attacker> <bites> <defender> (give {who:favoured}|{who:favoured} (gets|has)) <more_dice> [<called>]"
          - "<lead> <defender> [is|are|come[s]] under attack (from|by) <attacker> <bite_tail>"
          - "<lead> <defender> [<tries_to>] {defending:defence} (as|when|while) <attacker> <bites> <them>"
          - "<lead> <defender> [<tries_to>] (dodge[s]|avoid[s]|escape[s]) (a bite from <attacker>|{whose:attacker} bite) <roll_tail>"
          - "<lead> [roll] {whose:attacker} bite <versus> {whose:defender} swim <roll_tail>"
          - "<attacker> (rolled|got) [a] {total:attack_called} to bite <defender> [and] (<pronoun>|{who:resister}) (rolled|got) [a] {total:defence_called} [to {defending:defence}]"
          - "<lead> <attacker> (gets|has) <more_dice> and <bites> <defender> <bite_tail>"
          - "<lead> [<i_want>] [roll|make|do|resolve|run] [a|an] (bite|attack|bite attack) [roll] (for|from|by) <attacker> (against|on|at|to|versus) <defender> <bite_tail>"
          - "<lead> [<i_want>] [roll|resolve] [the] {whose:attacker} (bite|attack) (against|on|at|versus) <defender> <bite_tail>"
          - "<lead> [[roll|give me|(can we|can i) (get|have)|i need] [a|an] (bite|attack|fight|bite attack) [roll]] <attacker> (versus|against|on) <defender> [bite|attack] <bite_tail>"
          - "<lead> <biter> (roll[s]|use[s]) [<their>] bite (against|on|at) <defender> <bite_tail>"
          - "<lead> <biter> (bite[s]|attack[s]|biting|attacking) [again]"
          - "<lead> [<i_want>] (bite|attack) <defender> <bite_tail>"
      - slots: {defence: bite}
        sentences:
          - "<lead> <attacker> and <defender> (bite|attack|fight|snap at) each other [<called>]"
      - slots: {manner: odds}
        sentences:
          - "[what are|what's] {whose:attacker} <odds_word> (of biting|to bite|against|of hitting) <defender> [<resists>]"
          - "if <attacker> <bites> <defender> (what are [the|his|her] <odds_word>|how likely is (it|he|she|that) [to (hit|win|get (him|her))])"
  correct:
    data:
      - metadata: {example: Make that one extra die}
        sentences:
          - "[no] (make|change) (that|it) [to] a {bite_back:defence} [for [the] {who:resister}] [instead]"
          - "[no|actually|wait|sorry] (<pronoun>|i|i'll|[the] {who:resister}) [<tries_to>] {swim_off:defence} instead"
          - "<should_be> [with] <more_dice>"
          - "(no|wait|actually|sorry) (give [the] {who:resister}|[the] {who:resister} (gets|should (get|have [had]))) <their_dice> [for [<their>] {trait:_}]"
          - "[no|actually] (with <more_dice>|give the attacker <more_dice>|give the defender <their_dice>)"
        lists:
          bite_back: {values: [{in: <bites_back>, out: bite}]}
      - metadata: {example: The spell is to damage}
        sentences:
          - "(the|my|her|his|that|this) (spell|effect|spell's effect) (is|was) [meant] <for_effect>"
          - "[the] effect is ({effect}|{any_effect:effect})"
      - requires_context: {when: dice}
        sentences: ["[the] {who:resister} [<tries_to>] {swim_off:defence}"]
      - requires_context: {when: [pick, swap]}
        sentences: ["[it's] to {effect}"]
  answer_choice:
    data:
      - requires_context: {when: choice}
        sentences: ["{somebody:choice+} and {somebody:choice+}"]
  shock:
    data:
      - metadata: {example: Princess Patti shocks Sharky and Pearl}
        sentences:
          - "<lead> <biter> <shocks> <targets>"
          - "<lead> <targets> [both|all] (get[s]|is|are|[are] getting) [both|all] <shocks_done> by <attacker>"
          - "<attacker> give[s] <targets> (a|an electric) (shock|zap|jolt)"
          - "<biter> (shock[s]|discharges|(use[s]|lets off|unleashes) [<their>|a] shock)"
  roll_attribute:
    data:
      - metadata: {example: "Roll Pearl's Swim"}
        sentences:
          - "<lead> [<i_want>] roll <whose> {pool:attribute} [dice|pool] [no target|unopposed|on (its|their) own] <lone_roll_tail>"
          - "<lead> [<i_want>] (roll [a] {pool:attribute} [<check>]|[make|do|give me] [a] {pool:attribute} (roll|check)) for <who> <lone_roll_tail>"
          - "<lead> <who> <makes> [<their>|a|for] {pool:attribute} [roll|dice|pool] <lone_roll_tail>"
          - "roll for <who>"
  task:
    data:
      - metadata: {example: Flounder swims against difficulty four}
        sentences:
          - "<lead> <doer> {acting:attribute} [for it|away|hard|fast|through|up|down] [<pool_change>] <gm_dice> <roll_tail>"
          - "<lead> <who> (<makes>|that's) [<their>|a|an] {pool:attribute} [<check>] [<pool_change>] <gm_dice> <roll_tail>"
          - "<lead> <who> <makes> [a|an] {difficulty} {pool:attribute} [<check>] <roll_tail>"
          - "<lead> <who> <makes> [a|an] difficulty {count:difficulty} {pool:attribute} [<check>] <roll_tail>"
          - "<lead> <who> <makes> [a|an] ({pool:attribute} (check|test|task)|[{difficulty}] (check|test|task))"
          - "<lead> [<i_want>] [roll|test|check] <whose> {pool:attribute} [<check>] [<pool_change>] <gm_dice> <roll_tail>"
          - "<lead> [<i_want>] [roll|make|do|give me] [a|an] {pool:attribute} [<check>] for <who> [<pool_change>] <gm_dice> <roll_tail>"
          - "<lead> [<i_want>] [roll|make|do|give me] [a|an] ({difficulty}|difficulty {count:difficulty}) {pool:attribute} [<check>] for <who> <roll_tail>"
          - "<lead> <who> (tries|attempts|wants) to {deed:_} (that's|it's|make (that|it)|call it) [a|an] {difficulty} {pool:attribute} [<check>] <roll_tail>"
          - "<lead> difficulty {count:difficulty} [for] <whose> {pool:attribute} <roll_tail>"
          - "<lead> (give|have) <who> [make|roll] (a|an) {difficulty} {pool:attribute} <check> <roll_tail>"
  contest:
    data:
      - metadata: {example: Pearl races Flounder}
        sentences:
          - "<lead> <doer> <races> <defender> [home] <roll_tail>"
          - "<lead> <doer> (swim[s]|get[s]|run[s]) away from <defender> <roll_tail>"
          - "<lead> <doer> (escape[s]|flee[s]) [from] <defender> <roll_tail>"
          - "<lead> <who> and <defender> (race [each other]|are racing|have a [swimming] (race|contest)) <roll_tail>"
          - "<lead> [roll|run|do|it's|let's have] [a|an] (race|swim (contest|race|off)|swimming (contest|race)) [between|for] <who> (and|against|versus) <defender> <roll_tail>"
          - "<lead> [roll|make|do] [an] opposed {pool:attribute} [roll|check] [between|for] <who> (and|against|versus) <defender> <roll_tail>"
          - "<lead> [roll] [an] opposed [roll] <whose> {pool:attribute} <versus> <defenders> {pool:defender_attribute} <roll_tail>"
          - "<lead> [roll] <whose> {swim_pool:attribute} <versus> <defenders> {pool:defender_attribute} <roll_tail>"
          - "<lead> [roll] <whose> {bite_pool:attribute} <versus> <defenders> {bite_pool:defender_attribute} <roll_tail>"
          - "[let's see|see] who (is|swims) faster <who> or <defender>"
          - "<lead> [roll] <whose> swim <versus> <defender> <roll_tail>"
          - "<lead> <who> roll[s] [<their>] swim <versus> <defender> <roll_tail>"
  cast_spell:
    data:
      - metadata: {example: Pearl casts a spell}
        sentences:
          - "<lead> [<have>] <caster> (<casts> <a_spell>|cast[s]|casting|(is|gets) spellcasting) [again|(on|at) [the] {who:_}] [<for_effect>] [<dice_from>]"
          - "<caster> <casts> (a|an) {effect} spell"
          - "[<i_want>] [<casts>] <a_spell> (for|from|by) [the] {who:caster} [<for_effect>]"
          - "(roll|start) [the] {whose:caster} (magic|spell|cubes)"
          - "([a] magic roll|roll magic) for {who:caster}"
          - "(spell|magic) time for {who:caster}"
          - "[<i_want>] (cast|do) (a spell|some magic) [<for_effect>]"
