# Conditions, and questions about what a character can do.

lists:
  affliction:
    values:
      - {in: "(stunned|dazed)", out: stunned}
      - {in: "(knocked (down|over|prone|flat|off <their> feet)|prone)", out: knocked down}
      - {in: "[knocked] (unconscious|out cold)", out: unconscious}
  ability_to:
    values: [run, climb, swim, sneak, guard, {in: "(cast [spells|a spell]|do magic|use magic)", out: cast}, {in: "(fight|act|attack|walk|move|stand|do anything)", out: act}]

intents:
  set_condition:
    data:
      - metadata: {exact: true}
        rare: ["<hero> (is|am|gets|falls) {affliction:condition} [for [the rest of] the fight]", "mark <hero> [as] {affliction:condition}"]
      - slots: {holds: false}
        rare: ["<hero> (is no longer|isn't) {affliction:condition} <anymore>"]
      - slots: {condition: stunned, holds: false}
        rare: ["<hero> (shakes off|recovers from) (the stun|being stunned)"]
      - slots: {condition: unconscious, holds: false}
        rare: ["<hero> (comes (round|to)|regains consciousness)"]
      - slots: {condition: aflame, holds: false}
        rare: ["(<whose> (<a_weapon> (goes out|stops (burning|flaming)|is no longer (burning|flaming|on fire|aflame))|flaming (weapon|{tool:_}) (ends|wears off|goes out))|[the] (flame[s]|fire) on <whose> <a_weapon> (go[es]|die[s]) (out|down))"]
  can_do:
    data:
      - requires_context: {when: [after_a_roll, after_no_roll]}
        rare: ["can <hero> {ability_to:deed}"]
      - metadata: {example: "Can Boris still run?"}
        rare: ["(can <hero>|is <hero> [still] (able|allowed) to) [still|even] {ability_to:deed} [<along> [<word_prepositions>] the {scenery:_}] [yet|like that|(while|when|if) [(he|she|i) (is|am)] (injured|hurt|down|wounded)|at all|[{scenery:_}] (in|with) (that|<their>) [armor|gear|shield|leg] [on]]"]
  how_long:
    data:
      - metadata: {example: "How long does Mira need?"}
        rare:
          - "how (long|many (days|nights|weeks)) (does|will) <hero> need [to (rest|heal|recover)]"
          - "how (long|many (days|nights|weeks)) [is|are] [left] (until|till|before|on|for) ((<hero>|<whose>) [is] (back on <their> feet|back up|up again)|(<whose>|the|that) [broken] {limb:_})"
          - "((is|has) [<whose>|the] {limb:_}|{limb:_}) (healed|mended|better) [yet]"
      - requires_context: {when: asking}
        expansion_rules:
          mended: "(heal[s]|healed|recover[s]|recovered|mend[s]|mended|better|walk|full|up|out|down|fit|back|leg|arm|rib|bone)"
        rare: ["(how (long|many (days|nights|weeks))|when) [until|before|till] (<hero>|<whose>) [can] <mended> [<mended>] [<mended>]"]
  read_bonus:
    data:
      - metadata: {example: "What's Boris's bonus?"}
        rare:
          - "((what's|<tell_me>) <whose> [attack|fighting|total] (bonus|modifier)|(what [bonus]|how much) (do[es]|would|will) <hero> (add|get|roll (with|at))|what bonus do[es] <hero> have) [(with|for|on|to|when|if (he|she|i) (use[s]|used|cast[s])) [using|casting|<their>|a] ({spell:using+}|{tool:using+}|{talent:using+}|<deed>)|to (attack|hit)|in a fight]"
  injure:
    data:
      - metadata: {exact: true}
        rare: ["(<hero> (breaks|has broken) (<their>|a|an) [left|right] {limb:part}|<whose> [left|right] {limb:part} is broken)"]
      - slots: {is_lost: true}
        metadata: {exact: true}
        rare: ["(<hero> (loses|has lost) (<their>|a|an) [left|right] {limb:part}|<whose> [left|right] {limb:part} is (cut|chopped|torn|bitten) off)"]
