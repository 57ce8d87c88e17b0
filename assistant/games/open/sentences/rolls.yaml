expansion_rules:
  once_off: "[{roll_change:change}]"
  saved: "[<their>|the|a|an|for] {saved:title} [roll|check]"
  whose_roll: "(<whose> {roll_title:title}|[the|a|an] {saved:title}) [roll|check] <once_off>"
  rating: "(plus {count:bonus}|minus {count:-bonus})"

lists:
  roll_title: {wildcard: true, ends_at: [as, does, deals, at, for, with, against, roll, rolls, plus, minus, and]}
  roll_change: {dice: "((<heard_bonus>|<heard_edge>) [against {count}]|against {count})", kind: change}
  unsaved: {wildcard: true, kind: plain, ends_at: [a, an, again, d, save, saving, throw]}
  check: {values: [{in: check, out: check}, {in: "(save|saving throw)", out: save}]}
  to_hit: {values: [{in: "(to hit|[an] attack)", out: attack}]}
  damage: {values: [{in: "[<harm>]", out: damage}]}
  damage_named: {values: [damage]}
  fate_skill:
    values: [
      athletics, burglary, contacts, crafts, deceive, drive, empathy, fight, investigate, lore, notice, physique, provoke,
      rapport, resources, shoot, stealth, will,
    ]
  ladder:
    values: [
      {in: average, out: 1}, {in: fair, out: 2}, {in: good, out: 3}, {in: great, out: 4}, {in: superb, out: 5},
    ]

intents:
  save_roll:
    data:
      - metadata: {example: "Thorin's axe is d20 plus five"}
        sentences: ["<whose> {roll_title:title} is {dice}"]
        rare:
          - "[save|set|change|make] <whose> {roll_title:title} [roll] (is|as|to) {dice}"
          - "<whose> {roll_title:title} (does|deals) {dice_sum:dice} {damage:sort}"
          - "<whose> {roll_title:title} is <rating> [to hit]"
          - "<whose> {roll_title:title} ({check:sort}|{damage_named:sort}) is ({dice}|<rating>)"
          - "<who> has (<rating> [in|to|on|for|at] {roll_title:title}|{roll_title:title} [at|of] <rating>|{dice} (in|for) {roll_title:title})"
          - "(save|store) ([a roll called] {roll_title:title} as {dice}|{dice} as (<whose> {roll_title:title}|{roll_title:title})) [for <who>]"
      - metadata: {exact: true}
        rare: ["{new_owner:who} {roll_title:title} (is {dice}|(does|deals) {dice_sum:dice} {damage:sort})"]
      - slots: {added_to: 4dF}
        rare: ["(<whose> {fate_skill:title} is {ladder:bonus}|<who> (has|is) ({ladder:bonus} [at] {fate_skill:title}|{fate_skill:title} at {ladder:bonus}))"]
  ask_first:
    data:
      - slots: {meant: save_roll, question: "Save that as a roll called {title}?"}
        rare: ["{roll_title:title} is {dice_sum:dice}"]
  roll_for:
    data:
      - sentences:
          - "<lead> <who> rolls (<saved> <once_off>|{dice})"
          - "<lead> roll [<whose>] {saved:title} <once_off>"
        rare:
          - "<lead> <who> [<tries_to>] (<rolls>|makes|make|casts|cast|uses|use|(attacks|attack|defends|defend|overcomes) [[the] {who:_}] with|(swings|swing|fires|shoots)|(rolls|roll) to (attack|defend|overcome|hit) with) <saved> [(at|on) [the] {who:_}] <once_off> [<dice_from>]"
          - "<lead> [<i_want>] <rolls> (<saved> for <who> <once_off>|{dice} for <who>) [<dice_from>]"
          - "<lead> <who> <rolls> {any_dice:dice} [<dice_from>]"
          - "<lead> <who> rolls (<saved> <once_off>|{any_dice:dice}) [and] (gets|got) <fell_as>"
          - "<lead> <who> rolls [<their>|a|an|for] {unsaved:title} [roll]"
      - slots: {title: death save, dice: 1d20}
        rare: ["<lead> (<who> (rolls|makes)|[<i_want>] (roll|make)) [a] death (save|saving throw) [for <who>]"]
      - slots: {title: attack}
        rare: ["<lead> <who> (attacks|shoots|swings at|stabs) [[the] {who:_}] [with|rolling] {dice}"]
      - slots: {is_a_check: true}
        rare:
          - "<lead> (<who> (rolls|makes)|[<i_want>] (roll|make)) [<their>|a|an] {unsaved:title} {check:sort} [for <who>] <once_off>"
          - "<lead> (<who> rolls ([<their>|for] {unsaved:title}|{to_hit:title})|[<i_want>] roll {to_hit:title}) {roll_change:change}"
  change_roll:
    data:
      - requires_context: {when: after_spend}
        rare: ["{dice_change:change}"]
  forget_roll:
    data:
      - sentences: ["forget [<whose>] {saved:title}"]
        rare: ["(forget|delete|remove) [the|<whose>] [saved] [roll] {saved:title} [roll]"]
  odds_on_roll:
    data:
      - rare:
          - "<odds_of> (<odds_bound>|a {total:exactly}|{die_alike:alike}) (on|with|for|from) <whose_roll>"
          - "[what are|what's|<tell_me>] [the] (<odds_word>|average) (on|of|for|with|that) <whose_roll> [(is|gets|rolls|makes|getting|rolling|being|of) <odds_bound>]"
          - "([what are|what's] [the] <odds_word> [of|that]|how likely is [it that]) <who> [to] (gets|get|getting|rolls|roll|rolling) <odds_bound> (on|with|for) <saved> <once_off>"
      - slots: {natural: true}
        rare: ["<odds_of> [a] (natural|nat) {die_face:exactly} (on|with|for) <whose_roll>"]
  read_rolls:
    data:
      - sentences: ["what are <whose> rolls"]
        rare:
          - "((list|<tell_about>) [the|our|<whose>] saved rolls|(what|which) [saved] rolls (are (saved|there)|do we have|does <who> have)|what are [the|our] saved rolls)"
          - "(what's|<tell_me>) (<whose> {saved:title} [roll|bonus]|{saved:title} saved as)"
