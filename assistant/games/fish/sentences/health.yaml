expansion_rules:
  levels_left: "{small:levels} [level[s]|health|hits|hit points|damage levels] [left|remaining]"

intents:
  wound:
    data:
      - metadata: {example: Flounder takes two wounds}
        sentences:
          - "<lead> <targets> [<apiece>] <suffers> (<amount> [more]|another) <wounds> [each] from (the|that|{whose:_}) spell [{instead:manner}]"
          - "<lead> mark <targets> [down] (for|with) <amount> (wound[s]|damage)"
  heal:
    data:
      - metadata: {example: Heal Flounder one}
        sentences: ["<lead> (remove|take|clear|erase) <amount> wound[s] (from|off|off of|on) <targets>"]
      - slots: {full: true}
        sentences: ["(take|clear|remove|wipe) (all|both) [of] (<their>|the|those) wounds (off|from) <targets>"]
  how_is:
    data:
      - metadata: {example: "How's Sharky doing?"}
        sentences: ["how (many|much) <wounds> (is|are) <who> (on|at|down|carrying)", "what shape is <who> in"]
  set_levels:
    data:
      - metadata: {example: Set Flounder to three levels}
        sentences:
          - "(set|put) (<who>|<whose> (health|levels|damage levels)) (to|at|on) <levels_left>"
          - "<who> (is|should be) [down|back|now] (to|at|on) <levels_left>"
          - "<who> (has|should have) {small:levels} [level[s]] left"
          - "<who> (has|should have) {small:wounds} wound[s]"
          - "set (<whose> (wounds|damage) to {small:wounds}|<who> to {small:wounds} wound[s])"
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
