verbs:
  harms: [wound|damage|hurt|injure|harm]
  heals: [heal|cure|restore|mend, patch|heal up]
  recovers: [heal|recover|regain|regenerate, get|gain back, heal up]

expansion_rules:
  to_full: "(fully|completely|[back|up] to (full|max|maximum) [health]|all the way|all [<their>] wounds)"
  levels_left: "{small:levels} [level|levels|health|hits|hit points|damage levels] [left|remaining]"

lists:
  fully: {values: [{in: <to_full>, out: 7}]}

intents:
  wound:
    data:
      - metadata: {example: Flounder takes two wounds}
        sentences:
          - "<lead> <targets> [each|both|all] [<tries_to>] <suffers> (<amount> [more]|another) <wounds> [each] [from (the|that|{whose:_}) spell] [{instead:manner}]"
          - "<lead> <targets> [each|both|all] (takes|take|suffers|loses) {small:amount} [more|each]"
          - "<lead> <targets> (is|are|gets|get) (wounded|hurt|damaged|injured) [(for|by) {small:amount} [<wounds>]]"
          - "<lead> [<i_want>] <harms> <targets> [[for|by] {small:amount} [<wounds>]]"
          - "<lead> [<i_want>] (give|deal) <targets> (<amount> [more]|another) (wound|wounds|damage|(point|points|level|levels) of damage) [each]"
          - "<lead> [<i_want>] [give|deal|do|add|put|mark|apply|inflict|that's] <amount> [more] (wound|wounds|damage|(point|points|level|levels) of damage) (to|on|for) <targets>"
          - "<lead> [<i_want>] (take|knock) <amount> [level|levels|health|hit|hits] (off|from|off of) <targets>"
          - "<lead> mark <targets> [down] (for|with) <amount> (wound|wounds|damage)"
  heal:
    data:
      - metadata: {example: Heal Flounder one}
        sentences:
          - "<lead> [<i_want>] <heals> <targets> [up] [[for|by|of] <amount> [<wounds>]|{fully:amount}]"
          - "<lead> [<i_want>] <heals> <amount> [<wounds>] (on|for|to|from) <targets>"
          - "<lead> <targets> [each|both|all] <recovers> [[for|by] <amount> [<wounds>]|{fully:amount}] [each]"
          - "<lead> <targets> (is|are|gets|get) (healed|cured) [[for|by|of] <amount> [<wounds>]|{fully:amount}]"
          - "<lead> <targets> (gets|get) <amount> [<wounds>] back"
          - "<lead> give <targets> (back <amount> [<wounds>]|<amount> [<wounds>] back)"
          - "<lead> (remove|take|clear|erase) <amount> (wound|wounds) (from|off|off of|on) <targets>"
      - slots: {amount: 7}
        sentences:
          - "((fully|completely) heal|full heal [for|on]) <targets>"
          - "(put|bring|get|set|reset) <targets> <to_full>"
          - "(take|clear|remove|wipe) (all|both) [of] (<their>|the|those) wounds (off|from) <targets>"
          - "<targets> [is|are] ((fully|completely) healed|back (to|at) full [health])"
  set_levels:
    data:
      - metadata: {example: Set Flounder to three levels}
        sentences:
          - "(set|put) (<who>|<whose> (health|levels|damage levels)) (to|at|on) <levels_left>"
          - "<who> (is|should be) [down|back|now] (to|at|on) <levels_left>"
          - "<who> (has|should have) {small:levels} [level|levels] left"
          - "<who> (has|should have) {small:wounds} (wound|wounds)"
          - "set (<whose> (wounds|damage) to {small:wounds}|<who> to {small:wounds} (wound|wounds))"
          - "(revive|resurrect|bring back) <who> [(with|at) <levels_left>]"
          - "bring <who> back [to life|from the dead] [(with|at) <levels_left>]"
      - slots: {levels: 0}
        sentences: ["<who> (dies|is (lunch|dead|killed)|gets killed)", "kill [off] <who>"]
  sunrise:
    data:
      - metadata: {example: The sun comes up}
        sentences:
          - "[the] sun (comes up|rises|is up|is rising|is coming up|has risen|came up|up) [again]"
          - "[it's|here comes|skip to|advance to|do|run|apply] [the] (sunrise|dawn|daybreak|sunup|morning|next (morning|day)|[a] new day) [comes|breaks|arrives|begins|dawns|starts|is here|has come] [over the (reef|sea|water)|healing]"
          - "(sunrise|dawn|[a] new day) (everybody|everyone)"
          - "(day breaks|a day (passes|goes by)|[the] night (passes|ends|is over)|start a new day|we (sleep|rest) ((until|till) (morning|dawn|sunrise)|(for|through) the night|overnight))"
          - "({count:days} (days|nights) (pass|go by|later)|we (rest|wait) [for] {count:days} (days|nights))"
  how_is:
    data:
      - metadata: {example: "How's Sharky doing?"}
        sentences:
          - "[<tell_me>] how (is|are) (<who>|{all_of_us:who}|we) [doing|looking|holding up|feeling|faring]"
          - "[<tell_me>] how (<who>|{all_of_us:who}) (is|are) [doing]"
          - "how [badly|bad] (hurt|wounded|healthy|damaged|injured|beaten up) (is|are) (<who>|{all_of_us:who}|we)"
          - "how (badly|bad) (is|are) <who> (hurt|wounded|injured|damaged)"
          - "how (many|much) <wounds> (does|do|has|have|did) (<who>|{all_of_us:who}|we) [still] [have|got|taken|take|lost] [left|remaining]"
          - "how (many|much) <wounds> (is|are) <who> (on|at|down|carrying)"
          - "how (many|much) <wounds> [is|are] [left] (on|for) <who>"
          - "[what's|what are|<tell_me>] (<whose>|everyone's|everybody's|our|the party's|party) (health|wounds|damage|status|condition|levels|damage (level|levels)|wound (level|levels|count)|hit points) [at|like]"
          - "[what's|<tell_me>] [the|a] (status|health|condition|wounds) [report|check] [(of|on|for) (<who>|{all_of_us:who})]"
          - "(is|are) (<who>|{all_of_us:who}|anyone|anybody) [still] (hurt|wounded|alive|dead|lunch|okay|all right|alright|injured|healthy)"
          - "how (much|many) (has|have|does|do) <who> (got|have) left"
          - "(check on <who>|what's <who> (at|on|down to)|what shape is <who> in|who's (hurt|wounded))"
