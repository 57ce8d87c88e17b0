expansion_rules:
  order: "([turn|initiative|play] order|order of play|initiative)"
  placing: "[the] ({who:targets+}|{stranger:targets+}|{absent:targets+}) [has|have|got|rolled|at|is|on] [a|an] {count:numbers+}"
  placings: "<placing> [<placing> [<placing> [<placing> [<placing> [<placing> [<placing> [<placing>]]]]]]]"

intents:
  set_order:
    data:
      - metadata: {example: The order is Thorin and Ida}
        sentences: ["the [turn] order is <targets>"]
        rare:
          - "([the] <order> (is|goes|will be)|[the] turn order|set [the] <order> [to|as]|(we|<i_want>) (go|play) in [the|this] order) (<targets> [then <targets> [then <targets> [then <targets> [then <targets>]]]]|{capitals:names})"
          - "{who:targets+} [goes] first then <targets> [then <targets> [then <targets> [then <targets>]]] [last]"
          - "(<i_want>|we) (take turns|go round the table|go around the table)"
  ask_first:
    data:
      - slots: {meant: set_order, question: "Are these all players: {names}?"}
        rare: ["[the] <order> is {strangers:names}"]
  roll_order:
    data:
      - metadata: {example: Roll for turn order}
        sentences: ["[everyone|everybody] roll [for] (initiative|turn order)", "<targets> rolls [for] initiative"]
        rare:
          - "[<i_want>|everyone|everybody] (roll|rolls|reroll) [for] <order> [(with|on|using) {dice_sum:dice}] [for <targets>] [<dice_from>]"
          - "[<i_want>] roll [{dice_sum:dice}] [each] ((to see|for|to decide) who (goes first|starts)|for (turn order|first player))"
          - "[everyone|everybody] (roll|rolls) {dice_sum:dice} each for initiative"
          - "<targets> (roll|rolls) [for|<their>] initiative [plus {count:bonus}|minus {count:-bonus}]"
          - "[<i_want>] ((start|begin) [the|a] (combat|fight|battle|encounter)|(shuffle|randomize) the <order>|random [turn] order)"
  set_initiative:
    data:
      - sentences: ["[the] {who:targets+} (has initiative {count:numbers+}|(got|rolled) {count:numbers+} for initiative)"]
        rare:
          - "[for] initiative [is|order|order is] <placings>"
          - "<placings> (for|on) initiative"
          - "([set] [the] {whose:targets+} initiative (is|to)|([the] {who:targets+}|<newcomer>) (has|have|is on|are on|goes on|go on) initiative [of]) {count:numbers+}"
  next_turn:
    data:
      - metadata: {example: Next turn}
        sentences: ["next [turn|player]", "end [my|the] turn"]
        rare:
          - "([on to|move on to|go to] [the] next (one|person|turn|player|in (line|the order))|end of [my|the] turn|that's my turn [done|over]|pass the turn|i pass|i'm done|turn over|my turn is (over|done))"
          - "(<who> ([is|are] (done|finished)|passes|pass|(ends|end|skips) <their> turn)|(end|skip) <whose> turn|skip <who>|that's <whose> turn (done|over))"
  give_turn:
    data:
      - sentences: ["it's <whose> turn"]
        rare: ["(<whose> (turn|go)|it's <whose> go|<who> ((is|are) (up|next)|(goes|go) next)|(over|back|skip|go back) to <who>)"]
      - slots: {is_first: true}
        sentences: ["<who> goes first"]
        rare: ["(<who> [will] (go first|starts|start|begins|(is|are) first)|[<i_want>] start with <who>|(move|put) <who> (first|to the top [of the <order>]))"]
  place_in_order:
    data:
      - sentences: ["<who> goes after [the] {who:after}"]
        rare:
          - "((put|move|add) (<who>|{capitals:who}) [in]|(<who>|{capitals:who}) (goes|go|acts|delays until|will go)) (after [the] {who:after}|before [the] {who:before})"
          - "((add|put) (<who>|{capitals:who}) (to|in|into) the <order>|<who> (goes|go) last|(move|put) <who> (last|to the (bottom|end) [of the <order>]))"
  next_round:
    data:
      - sentences: ["(next|new) round"]
        rare: ["[<i_want>] ((start|begin) (a new|the next|another) round|top of the (round|order)|end [of] [the] round)"]
  reverse_order:
    data:
      - sentences: ["reverse the order"]
        rare: ["(reverse|flip) [the] (<order>|direction [of play])"]
  end_order:
    data:
      - metadata: {exact: true}
        sentences: ["end [the] (combat|fight)"]
        rare:
          - "[<i_want>] (end [of] [the] (combat|fight|battle|encounter|conflict)|(end|clear|drop|reset|forget) [the] <order>|stop taking turns)"
          - "([the] (combat|fight|battle|encounter|conflict) ([is] (over|done)|ends)|we're out of (combat|initiative))"
  whose_turn:
    data:
      - metadata: {example: "Whose turn is it?"}
        sentences: ["whose (turn|go) [is it]"]
        rare: ["[<tell_me>] (whose (turn|go|move) (it is|is it)|(who's|who is) (up|turn [is it])|is it (my|{whose:_}) (turn|go) [yet]|who goes now)"]
  who_is_next:
    data:
      - sentences: ["who's next"]
        rare: ["[<tell_me>] who (goes next|is (up next|on deck)|(is|goes) after <who>)"]
  read_order:
    data:
      - sentences: ["what's the [turn|initiative] order"]
        rare: ["((what's|<tell_me>|list) [the] <order> [again]|who (goes first|starts|is first)|what order (are we in|do we go in))"]
  which_round:
    data:
      - sentences: ["what round is it"]
        rare: ["((what|which) round [is (it|this)|are we (in|on)]|how many rounds (has it been|have we played))"]
