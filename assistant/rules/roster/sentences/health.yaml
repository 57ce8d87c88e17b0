# Harm and healing. Somebody is given `harm` and has `vigor` taken away, while `wounds` is any word for either.
verbs:
  suffers: [take|suffer|lose|receive]
  harms: [wound|damage|hurt|injure|harm]
  heals: [heal|cure|restore|mend, patch|heal up]
  recovers: [heal|recover|regain|regenerate, get|gain back, heal up]

expansion_rules:
  harm: "(damage|wound|wounds|(point|points) of damage)"
  wounds: "(<harm>|health|hit (point|points))"
  vigor: "(health|hit (point|points))"
  condition: "(health|status|condition|hit points)"
  fallen: "(dead|down)"
  apiece: "(each|both|all|apiece)"
  figure: "{small:amount}"
  amount: "(<figure>|{one:amount}|<rare_rolled_amount>)"
  # What may stand for "two wounds", with no word to say what is counted.
  loses: "(takes|take|suffers|loses)"
  # What must be said in "take two off Boris", for that to be harm.
  taken_off: "[<vigor>]"
  to_full: "(fully|completely|[back] [up] to (full|max|maximum) [<wounds>]|all the way|all [<their>] <wounds>)"

lists:
  fully: {values: [{in: <to_full>, out: true}]}
  instead: {values: [{in: instead, out: instead}]}

intents:
  wound:
    data:
      - sentences:
          - "<lead> <targets> [<apiece>] [<tries_to>] <suffers> (<amount> [more]|another) <wounds> [<apiece>] [{instead:manner}]"
          - "<lead> <targets> [<apiece>] <loses> <figure> [more] [<apiece>]"
          - "<lead> <targets> (is|are|gets|get) ((wounded|hurt|damaged|injured) [(for|by) <figure> [<wounds>]]|hit for <figure> [<wounds>])"
          - "<lead> [<i_want>] <harms> <targets> [[for|by] <figure> [<wounds>]]"
          - "<lead> [<i_want>] (give|deal) <targets> (<amount> [more]|another) <harm> [<apiece>]"
          - "<lead> [<i_want>] [give|deal|do|add|put|mark|apply|inflict|that's] <amount> [more] <harm> (to|on|for) <targets>"
          - "<lead> [<i_want>] (take|knock|remove|subtract) <amount> <taken_off> (off|from|off of|away from) <targets>"
      - rare:
          - "<lead> (minus <figure> <vigor> (for|to|on|from) <targets>|dock <targets> <amount> [<vigor>]|<targets> (is|are) down <amount> <vigor>)"
          - "<lead> <targets> (eats|eat|soaks|cops) <amount> (point|points) of {scenery:_} damage"
          - "<lead> deal <figure> to <targets>"
  heal:
    data:
      - sentences:
          - "<lead> [<i_want>] <heals> <targets> [up] [[for|by|of] <amount> [<wounds>] [each]|{fully:full}]"
          - "<lead> [<i_want>] (<heals>|give back|return) <amount> [<wounds>] (on|for|to|from) <targets>"
          - "<lead> <targets> [each|both|all] <recovers> [[for|by] <amount> [<wounds>]|{fully:full}] [each]"
          - "<lead> <targets> (is|are|gets|get) (healed|cured) [[for|by|of] <amount> [<wounds>]|{fully:full}]"
          - "<lead> <targets> [each|both|all] (gets|get) (<amount> [<wounds>]|{fully:full}) back"
          - "<lead> give <targets> (back (<amount> [<wounds>]|{fully:full})|(<amount> [<wounds>]|{fully:full}) back)"
      - slots: {full: true}
        sentences:
          - "((fully|completely) (heal|restore)|full (heal|<vigor>) [for|on]) <targets>"
          - "(put|bring|get|set|reset) <targets> <to_full>"
          - "<targets> [is|are] [all] ((fully|completely) (healed|heals|heal|recovers|recover)|(back (to|at)|[back] up to) full [<wounds>])"
      - rare:
          - "<lead> (plus <figure> <vigor> (for|to) <targets>|<targets> (regens|regen) <amount> [<wounds>])"
      - slots: {full: true}
        rare:
          - "<targets> (is|are) (all better|[as] good as new|right as rain|back in (top|full) (shape|form))"
          - "(top <targets> (up|off)|[the] {whose:targets+} wounds (are (healed|gone)|close [up]|heal))"
  waive:
    data:
      - rare:
          - "<lead> ((give <harmed>|<harmed> (gets|get|can have|should get)) <that_harm> back|give <harmed> back <that_harm> [(he|she|i|they) (lost|took)])"
          - "<harmed> shouldn't [have] ((take|taken|lose|lost) (that|<that_harm>|anything)|(get|got|be|been) (hurt|wounded) [(by|for|from) that])"
          - "<harmed> (doesn't|don't|wouldn't) [have] (take|taken|lose|lost) (that|those) (<wounds>|hit|hits)"
          - "((waive|cancel|ignore|forget) <that_harm> (on|for|to) <harmed>|no <harm> (for|to|on) <harmed> (from|for) that)"
        expansion_rules:
          harmed: "[the] {who}"
          that_harm: "((<their>|that|those|the) [last] (<wounds>|point|level|hit|hits)|that [last] one)"
  how_is:
    data:
      - slots: {who: "*"}
        rare: ["(what (sort|kind) of (state|shape) are we [all] in|how do (things|matters|we) stand|[<tell_me>] how (things|we) stand|how are (my [{count:_}] friends|the others) [doing|holding up]|who (has|is) (been|got) (hurt|wounded)|[<tell_me>|what's] the state of play)"]
      - sentences:
          - "[<tell_me>] how (is|are) <anybody> [doing|looking|holding up|feeling|faring] [(on|for) <wounds>]"
          - "[<tell_me>] how <anybody> (is|are) [doing]"
          - "<tell_me> how many <wounds> <anybody> (has|have) [left]"
          - "how [badly|bad] (hurt|wounded|healthy|damaged|injured|beaten up) (is|are) <anybody>"
          - "how (badly|bad) (is|are) <who> (hurt|wounded|injured|damaged)"
          - "how (many|much) <wounds> (does|do|has|have|did) <anybody> [still] [have|got|taken|take|lost] [left|remaining]"
          - "how (many|much) <wounds> [is|are] [left] (on|for) <who>"
          - "[what's|what are|<tell_me>] (<whose>|everyone's|everybody's|our|the party's|party) <condition> [at|like]"
          - "[what's|<tell_me>] [the|a] (status|health|condition|wounds) [report|check] [(of|on|for) <anybody>]"
          - "(is|are) (<anybody>|anyone|anybody) [still] (hurt|wounded|alive|<fallen>|okay|all right|alright|injured|healthy)"
          - "how (much|many) (has|have|does|do) <who> (got|have) left"
          - "(check on <who>|what's <who> (at|on|down to)|who's (hurt|wounded))"
      - rare:
          - "how much more can <who> take"
          - "how (close|near) is <who> to [being] (<fallen>|death|dying)"
          - "is <who> (nearly|almost) <fallen>"
          - "what's <whose> (max|maximum|full) <wounds>"
          - "(hit points|hp|health) [report|check]"
          - "(how is the (fight|battle) going|[<tell_me>] how [does] the [whole] (fight|battle) (stand|stands|is going)|what's the damage)"
          - "is <who> going to (die|live|make it)"
          - "where (does|do) <anybody> stand"
