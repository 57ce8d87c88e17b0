expansion_rules:
  tally: "(<amount> [more|extra|bonus] [(point|points|box|boxes) of] <counter> [box|boxes]|{another:amount} <counter>)"
  # What the points are for changes nothing.
  for_what: "(for|in|on|with|from) [a|an|the|<their>] ({box:_}|{reason:_})"
  maximum: "[with|and] [a] (maximum|max|limit|up to|out of) [of|is] {total:most}"
  this_turn: "(this (hand|time)|that (round|turn|hand))"
  goes_up: "((goes|go|went|is) up|increases|rises) [by]"
  goes_down: "((goes|go|went) down|decreases|drops|falls) [by]"
  clock: "[the|that|our] ({clock} [clock]|clock [for [the] {clock}])"
  segments: "(segment|segments|tick|ticks|wedge|wedges|step|steps)"
  times: "({twice:amount}|[by] {small:amount} [more] [times|<segments>])"
  a_clock: "[<i_want>] ((start|make|create|add|draw|begin|set up|we need) (a|an|another) [new]|new)"

lists:
  new_counter: {wildcard: true, ends_at: [and, for, with, at, to, starting, maximum, max, out, up, each, counter, track, clock, left, of]}
  clock_title: {wildcard: true, ends_at: [with, segment, segments, clock]}
  twice: {values: [{in: once, out: 1}, {in: twice, out: 2}, {in: thrice, out: 3}]}
  halved: {values: [{in: half, out: 2}]}
  nothing: {values: [{in: "(nothing|no|a zero)", out: 0}]}
  box:
    values:
      - in: "(ones|twos|threes|fours|fives|sixes|(two|three|four|five) of a kind|two (pair|pairs)|[upper] [section] bonus|(small|large) straight|full house|yahtzee|chance|round {small:_})"
        out: true

intents:
  score:
    data:
      - slots: {counter: points}
        metadata: {example: Ida scores twelve}
        sentences: ["<lead> <owners> (scores|score) <amount> [more] [point|points]"]
        rare:
          - "<lead> <owners> (scores|score|scored|has scored) [a|an] (<amount>|<number>|{nothing:amount}) [more|bonus] [point|points] [each] [<for_what>|<this_turn>|{box:_}]"
          - "<lead> <targets> (gets|got|get|takes|took|take|puts|put) [a|an] (<number>|{nothing:amount}) [bonus] [point|points] (for|in|on) [a|an|the|<their>] {box:_}"
          - "<lead> <targets> (scores|scored|gets|got) [a|an|the] ({box:_} [(for|worth) <figure> [points]]|<figure> [point] {box:_})"
          - "<lead> {who:targets+} (scores|scored)"
          - "<lead> <targets> (takes|take|got|won|made) <amount> [more] (point|points) [<for_what>]"
          - "<lead> ((score|put down|write down|mark|record|that's) [a|an] <number> [point|points] [(for|to) <targets>]) [<for_what>]"
          - "<lead> put <targets> down for <number> [point|points]"
          - "<lead> ((give|award) <targets>|<targets> (gets|get|earns)) (a|the|<their>) (bonus of <figure> [points]|<figure> [point] bonus)"
      - slots: {counter: points, is_bare: true}
        metadata: {exact: true}
        rare: ["{player:targets+} <figure>"]
      - slots: {counter: points}
        metadata: {exact: true}
        rare:
          - "<lead> <newcomer> (scores|scored) [a|an] (<amount>|<number>) [point|points] [(for|in|on|with) [a|an|the] {box:_}]"
          - "<lead> ((<newcomer> (gets|gains|earns|wins|got)|(give|award) <newcomer>) <amount> (point|points)|[give|add|award] <amount> (point|points) (to|for) <newcomer>)"
      - metadata: {exact: true}
        rare: ["<lead> <newcomer> ((gains|earns) <tally>|(takes|marks) <figure> {burden:counter})"]
      - sentences:
          - "<lead> <owners> <gains> <tally>"
          - "<lead> <owners> (takes|take|marks) <amount> [more] {burden:counter}"
          - "<lead> give <owners> <tally>"
          - "<lead> [add] <tally> (to|for) <owners>"
          - "<lead> add <tally>"
        rare:
          - "<lead> (<owners> (<gains>|gained|got|earned|won)|(give|award|grant|hand|[the] (gm|dm) (gives|awards)) <owners>) <tally> [each|back] [<for_what>]"
          - "<lead> <owners> (takes|take|took|marks|mark|marked|suffers) [(<amount> [more]|{another:amount})] ({burden:counter}|<rare_counter>) [each] [<for_what>|to (resist|assist|help|push [himself|herself|themselves])]"
          - "<lead> <owners> (pushes|push|resists|resist|assists|helps) [himself|herself|themselves|{who:_}] for <amount> {burden:counter}"
          - "<lead> (<owners> (gets|get|gains|gain|got|plus)|give <owners>) [plus] <figure> [more] [each]"
          - "<lead> [give|add|award|that's|put|mark|plus] <tally> [each] (to|for|on) <owners> [<for_what>]"
          - "<lead> [add|plus] <figure> [more] (to|for) <targets>"
          - "<lead> <targets> [plus] <figure> <counter>"
          - "<lead> (add <figure> to [the] [<anyones>] (<counter>|{score:counter})|(raise|increase|bump) [<anyones>] (<counter>|{score:counter}) by <figure>)"
          - "<lead> ([<anyones>] (<counter>|{score:counter}) <goes_up> [<figure>]|(plus|mark|take|gain) <tally>)"
      - slots: {counter: stress}
        rare: ["<lead> <targets> (pushes|push) (himself|herself|themselves)"]
  take:
    data:
      - sentences: ["<lead> <targets> [each|both|all] (takes|take) <figure> [more]"]
        rare: ["<lead> <targets> [each|both|all] (takes|take) <rare_half>"]
  use_total:
    data:
      - slots: {meant: wound}
        rare:
          - "<lead> <targets> [each|both|all] (takes|take) (that [much [damage]]|[all] (that|the|the full|full) damage|all of (it|that))"
          - "<lead> <targets> [each|both|all] (takes|take) {halved:divisor} [[of] (that|it|[the|that] damage)]"
      - slots: {meant: heal}
        rare: ["<lead> <targets> [each|both|all] <recovers> [for|by] that (much|many)"]
      - slots: {meant: score, counter: points}
        rare: ["<lead> <targets> (scores|score) (that|it|that (much|many)|the total)"]
  spend:
    data:
      - sentences: ["<lead> <owners> <spends> <tally>"]
        rare: ["<lead> [<owners>] (<spends>|spent|used|paid) (<tally>|[<their>] {one_of:amount} <counter>) [each] [(to|on|for) {reason:_}]"]
        lists: {one_of: {values: [{in: "[last]", out: 1}]}}
      - slots: {at_most: true}
        sentences: ["<lead> <owners> <sheds> (<tally>|<figure>)"]
        rare:
          - "<lead> <owners> (<sheds>|lost|cleared|recovers|heals|minus) (<tally>|<figure>) [each] [<for_what>]"
          - "<lead> (take [away]|remove|subtract|deduct|clear|knock|minus) (<tally>|<figure> (point|points)) [away] (from|off|off of|for) <owners>"
          - "<lead> ((subtract|deduct|minus) <figure> for <targets>|[<i_want>] (take [away]|knock|remove|subtract|deduct|minus) <amount> (off|from|off of|away from) <targets>|dock <targets> <tally>|(remove|subtract|clear|lose) <tally>)"
          - "<lead> ([<anyones>] (<counter>|{score:counter}) <goes_down> [<figure>]|(lower|reduce|decrease) [<anyones>] (<counter>|{score:counter}) by <figure>)"
  hand_over:
    data:
      - sentences: ["{who:giver} pays {who:targets+} <figure> {counter}"]
        rare:
          - "<lead> ({player:giver} (gives|gave|hands)|[the] {who:giver} (pays|paid|lends)) (<targets> <tally>|<tally> to <targets>) [each]"
          - "<lead> (<targets> (steals|stole|wins) <tally> (from|off) [the] {who:giver}|move <tally> from [the] {who:giver} to <targets>)"
  set_counter:
    data:
      - metadata: {example: Thorin has thirty hit points}
        sentences:
          - "<owners> (has|have) <figure> (<counter>|{health:counter})"
          - "set [<anyones>] <any_counter> to <figure>"
        rare:
          - "<owners> [each] (has|have|has got|have got|starts with|start with|(is|are) (at|on)|should have) (<number>|{nothing:amount}) [(of|out of) {total:most}] (<counter>|{health:counter}) [each] [<maximum>]"
          - "<owners> (has|have|(is|are) (at|on)) <figure> (<counter>|{health:counter}) (of|out of) {total:most}"
          - "(set|put|change|make|reset) [<anyones>] <any_counter> [back] (to|at) <number> [(of|out of) {total:most}]"
          - "[<anyones>] <any_counter> (is|are|should be|(goes|go|drops) [up|down|back] to) [at] <number> [(of|out of) {total:most}]"
          - "((set|put) <targets> (to|at|on)|<targets> (is|are|should be) (at|on)) <number> [<counter>|{health:counter}]"
          - "(<anyones> (maximum|max) <any_counter> (is|are)|set <anyones> (maximum|max) <any_counter> to) {total:most}"
          - "<owners> (has|have) (a (maximum|max) of {total:most} <any_counter>|{total:most} (<any_counter> (maximum|max)|(maximum|max) <any_counter>))"
          - "<targets> (refreshes|refresh) to <figure> {fate:counter}"
          - "<owners> [each] (has|have) {total:most} ({burden:counter}|<rare_counter>) (boxes|slots)"
          - "<targets> (has|takes|suffers) level {small:amount} {harm:counter}"
        lists: {fate: {values: [{in: "[fate points]", out: fate points}]}, harm: {values: [harm]}}
      - metadata: {exact: true}
        rare: ["<newcomer> (has|starts with) <figure> [(of|out of) {total:most}] (<counter>|{health:counter}) [<maximum>]"]
      - slots: {is_left: true}
        rare: ["<owners> ((has|have) <figure> <any_counter> (left|remaining)|(is|are|drops|goes) (down|back|back up|up) to <figure> [<any_counter>])"]
      - slots: {is_left: true, counter: hit points, amount: 0}
        metadata: {exact: true}
        rare: ["([the] {foe:targets+} (dies|die|(is|are) (dead|down|killed|defeated)|(goes|go) down)|kill [the] {foe:targets+}|<targets> drops to zero)"]
  new_counter:
    data:
      - metadata: {example: New counter}
        sentences: ["(add a|new) counter"]
        rare:
          - "[<i_want>] (((add|make|create|start|keep) (a|an) [new]|new) (counter [called|named|for|of] {new_counter:counter}|{new_counter:counter} (counter|track))|(keep track of|start (counting|tracking)|keep count of) [our] {new_counter:counter}) [for <owners>] [[starting] at <figure>] [<maximum>]"
          - "give <owners> (a|an) {new_counter:counter} (counter|track) [[starting] at <figure>] [<maximum>|(of|with) {total:most} [boxes]]"
          - "track [our] <any_counter> [for <owners>] [[starting] at <figure>] [<maximum>]"
  ask_first:
    data:
      - slots: {meant: set_counter, question: "Start counting {counter}?"}
        rare: ["(<targets>|{the_table:targets+}) (has|have|starts with|start with) {total:amount} [(of|out of) {total:most}] {new_counter:counter}", "<targets> (has|have) [an] {armor_class:counter} [of] {total:amount}"]
        lists: {armor_class: {values: [{in: "(ac|armor class)", out: armor class}]}}
      - slots: {meant: score, question: "Start counting {counter}?"}
        rare: ["(<targets>|{the_table:targets+}) (gains|gain|earns|earn|collects) {total:amount} {new_counter:counter}"]
      - slots: {meant: new_counter, question: "Start counting {counter}?"}
        rare: ["track [our] {new_counter:counter} [for <owners>] [<maximum>]"]
      - slots: {meant: heal, full: true, targets: ["*"], question: "Everybody back to full hit points?"}
        rare: ["[we|everyone|everybody|the party] [take|takes|have|has] [a] long rest"]
  set_maximum:
    data:
      - sentences: ["[we] play to {total:most} [points]"]
        rare:
          - "((<i_want>|we) play [up] to|we're playing [up] to|first [one|player] to|the (game goes|target (score is|is)) [to]) {total:most} [points] [wins]"
          - "(<counter> (goes up to a maximum of|(maxes out|tops out|is capped|caps) at|has a (maximum|max|limit) of)|[set] [the] (maximum|max) [for] <counter> [is|to]|<counter> (maximum|max) [is]) {total:most}"
          - "(everyone|everybody|each player|we all) (has|have|can (take|have)) (<counter> up to {total:most}|up to {total:most} <counter>)"
  reset_counter:
    data:
      - sentences: ["(reset|clear) [the] (scores|score)"]
        rare:
          - "[<i_want>] (reset|clear|zero|wipe) [all] [of] [the] [<anyones>] <any_counter> [for <owners>]"
          - "<owners> (clears|clear|loses|lose) (all [of] [<their>]|<their>) <counter>"
  rematch:
    data:
      - sentences: ["rematch"]
        rare: ["[<i_want>] ([play|have] [a] rematch|[play|start] (another|[the] next) game|play again)"]
  drop_counter:
    data:
      - sentences: ["stop counting {kept_counter:counter}"]
        rare: ["(stop (counting|tracking) [<anyones>] {kept_counter:counter}|(remove|delete|drop) [<anyones>] {kept_counter:counter} (counter|track)) [for <owners>]"]
  read_score:
    data:
      - metadata: {example: "What's the score?"}
        sentences: ["(what's|what are|<tell_me>) the (score|scores)"]
        rare: ["[what's|what are|<tell_me>|list] [the|our|everyone's|everybody's] [current|final] (score|scores|scoreboard|standings|totals|leaderboard) [check|so far]", "where do we stand"]
  who_leads:
    data:
      - metadata: {example: "Who's winning?"}
        sentences: ["who's (winning|ahead|in the lead)"]
        rare: ["[<tell_me>] (who (is (winning|leading|ahead|in (front|first place|the lead)|the winner)|has (won|the (lead|most points|(highest|best) score))|won the game|wins|leads)|(am i|is {who:_}) (winning|ahead|in the lead)) [so far]"]
      - rare: ["[<tell_me>] how (far|much|many [points]) ((behind|ahead|back) is <who>|is <who> (behind|ahead|winning|losing) [by])"]
      - slots: {is_last: true}
        rare: ["who is (losing|last|behind|in last place)"]
  read_counter:
    data:
      - sentences:
          - "how (many|much) <counter> (does|do) <owners> have [left]"
          - "what's <anyones> (<counter>|{score:counter})"
        rare:
          - "[<tell_me>] how (many|much) <counter> [(does|do|has|have|is|are) (<owners>|there) [still] [have|got|on|at|taken]] [is|are] [left]"
          - "(what's|what are|<tell_me>) [the|<anyones>] <counter> [at|level]"
          - "<tell_me> <anyones> {score:counter}"
  new_clock:
    data:
      - metadata: {example: Start a clock with six segments}
        sentences:
          - "start (a|an) {small:segments} segment clock [(called|for) {clock_title:title}]"
          - "start a clock [(called|for) {clock_title:title}] [with {small:segments} segments]"
        rare:
          - "<a_clock> [{count:segments} [<segments>|part|piece]] [progress] clock [(called|named|for|labelled|labeled) [the] {clock_title:title}] [[with|of] {count:segments} <segments>]"
          - "<a_clock> clock (with|of) {count:segments} <segments> (called|named|for) [the] {clock_title:title}"
          - "<a_clock> ({count:segments} <segments> {clock_title:title} clock|{clock_title:title} clock [[with|of] {count:segments} <segments>])"
          - "[a] {count:segments} <segments> clock [(called|named|for) [the] {clock_title:title}]"
  tick:
    data:
      - sentences: ["tick <clock> [<times>]"]
        rare:
          - "<lead> [<i_want>] (tick|advance|mark|bump) [up] <clock> [up|forward] [<times>|again]"
          - "<lead> [tick|fill [in]|mark [off]|add|put|that's] ({small:amount}|{one:amount}|{another:amount}) [more] [<segments>] (on|to|of|in|for) <clock>"
          - "<lead> <clock> (ticks|advances|goes up|gets) [up] [<times>]"
          - "tick (it|that) [<times>|again]"
      - slots: {is_back: true}
        rare:
          - "<lead> ((untick|rewind) <clock> [<times>]|(tick|wind|turn) <clock> (back|down) [<times>]|<clock> (goes|ticks) (back|down) [<times>])"
          - "<lead> (clear|erase|remove|take|untick) ({small:amount}|{one:amount}) [<segments>] (from|off|on|of) <clock>"
  set_clock:
    data:
      - sentences: ["(reset|clear) <clock>"]
        rare: ["(empty <clock>|(set|put) <clock> (to|at) {small:amount} [<segments>]|<clock> (is at|should be [at]) {small:amount})"]
      - slots: {is_full: true}
        rare: ["(fill|complete) [up] <clock> [up]"]
  drop_clock:
    data:
      - sentences: ["remove <clock>"]
        rare: ["(delete|erase|drop|scrap|get rid of) <clock>"]
  read_clocks:
    data:
      - sentences: ["(how's|what's) <clock> [at]", "(read|what are) the clocks"]
        rare:
          - "((where's|<tell_me>|how (full|far along) is) <clock> [at]|how's <clock> (doing|looking)|how many <segments> [are] [left] (on|in) <clock>|is <clock> full [yet])"
          - "([<tell_me>|list|how are|where are|what are] [all] [the|our] clocks [at|doing|looking]|(what|which) clocks (are (there|running)|do we have))"
