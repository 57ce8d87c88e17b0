# Rolls that belong to no game. rules/expression reads the dice themselves, in many more wordings than these:
# a list's `dice` template is only what the recognisers listen for.

expansion_rules:
  heard_pool: "({count}|a) (dice|die|d {sides}|{sides} sided (dice|die))"
  heard_bonus: "(plus|minus) {bonus_size}"
  heard_sum: "({count}|a) d {sides} [<heard_bonus>]"
  heard_edge: "with (advantage|disadvantage)"
  heard_change: "((keep|take|drop) [the] (highest|lowest) [two|three]|exploding|reroll ones|count sixes|successes on {sides})"
  heard_dice: "(<heard_pool> [<heard_change>|(plus|and) ({count}|a) d {sides}] [<heard_bonus>]|[a] d twenty (<heard_edge> [<heard_bonus>]|<heard_bonus> [<heard_edge>])|d {sides} [<heard_bonus>]|four fate dice [<heard_bonus>]) [against {count}|damage|{2..10:_} times]"
  again_verb: "(reroll|re roll)"
  those_dice: "([the|my|all the|all|any|both] {die_choice:single+}|[the|my] {die_end:end} [{count}] [dice|die|one]|[the|my] {count} {die_end:end} [dice]|[the|my] {camera_nth:places+} [dice|die|one|ones]|[the|my] {die_set:matching})"
  heard_faces: "[the] {camera_faces:every+}"
  the_rest: "([the] (rest|others)|[the] other {count:others} [dice|die]|everything else)"
  hold_verb: "(keep|hold|keeping|holding|hold on to|lock|save|set aside)"
  fell_as: "[a|an] {total:called+} [[a|an] {total:called+}] [and [a|an] {total:called+}]"
  last_dice: "(it|that|this|[the] (last roll|roll|total|result|damage))"
  odds_of: "([what are|what's|what were|<tell_me>] [the|my|our] <odds_word> (of|for|to|that (i|we)|(i|we)|(i'll|we'll))|how likely (is [it (to|that (i|we))]|are|am i to)) [rolling|getting|roll|get|making|make|scoring|hitting|hit]"
  on_dice: "(on|with|from|in|rolling|out of|if (i|we) (roll|flip)|when (i|we) roll) {any_dice:dice}"
  odds_least: "([plus] {total:at_least}|minus {total:-at_least})"
  odds_most: "([plus] {total:at_most}|minus {total:-at_most})"
  odds_above: "([plus] {total:above}|minus {total:-above})"
  odds_below: "([plus] {total:below}|minus {total:-below})"
  odds_exactly: "([plus] {total:exactly}|minus {total:-exactly})"
  odds_unit: "[successes|success|hits|hit|heads|head|damage|total|{die_plural:every}]"
  odds_bound: "(at least [a|an] <odds_least> <odds_unit>|[a|an] <odds_least> <odds_unit> or (more|higher|better|above|over|greater) <odds_unit>|(at most|no more than|up to) [a|an] <odds_most> <odds_unit>|[a|an] <odds_most> <odds_unit> or (less|lower|fewer|under|below|worse) <odds_unit>|((more|higher|better|greater) than|over|above|beating|beat) [a|an] <odds_above> <odds_unit>|((less|lower|fewer) than|under|below) [a|an] <odds_below> <odds_unit>|[exactly [a|an]|an|a total of] <odds_exactly> <odds_unit> [exactly]|(between|from) {total:at_least} (and|to) {total:at_most})"

lists:
  die_face: {range: {from: 1, to: 20}}
  die_plural:
    values: [
      {in: ones, out: 1}, {in: twos, out: 2}, {in: threes, out: 3}, {in: fours, out: 4}, {in: fives, out: 5}, {in: sixes, out: 6},
      {in: sevens, out: 7}, {in: eights, out: 8}, {in: nines, out: 9}, {in: tens, out: 10}, {in: elevens, out: 11}, {in: twelves, out: 12},
      {in: twenties, out: 20}, {in: minuses, out: -1}, {in: blanks, out: 0}, {in: (pluses|plusses), out: 1},
      {in: 1s, out: 1}, {in: 2s, out: 2}, {in: 3s, out: 3}, {in: 4s, out: 4}, {in: 5s, out: 5}, {in: 6s, out: 6},
    ]
  die_choice: {values: [{in: "([a|an] {die_face:single+}|{die_plural:every+}|{small:how_many+} [of the] {die_plural:alike+}|{die_pair:how_many+} {die_plural:alike+})", out: []}, {in: the one, out: [1]}]}
  die_set: {values: [{in: pair, out: 2}, {in: (triple|three of a kind), out: 3}, {in: four of a kind, out: 4}]}
  die_alike: {values: [{in: "([a] (pair|double)|doubles|two of a kind)", out: 2}, {in: "([a] triple|triples|three of a kind)", out: 3}, {in: four of a kind, out: 4}, {in: five of a kind, out: 5}]}
  die_pair: {values: [{in: "[a] pair of", out: 2}]}
  die_end: {values: [{in: (highest|best), out: highest}, {in: (lowest|worst), out: lowest}]}
  dice_change: {dice: "(<heard_bonus>|<heard_edge>)", kind: change}
  sides: {range: {from: 2, to: 20}}
  bonus_size: {range: {from: 1, to: 20}}
  # One number, with no label or target: "a d6", "2d4 plus 2".
  dice_sum: {dice: "<heard_sum>", kind: sum}
  # Anything that names its dice.
  dice: {dice: "<heard_dice>", kind: named}
  # These are dice only after a word like "roll": "with advantage", "a coin", "a number from one to ten".
  any_dice: {dice: "([a] (percentile [dice]|d (hundred|one hundred))|<heard_edge>)", kind: any}
  plain_dice: {dice: "<heard_pool> [<heard_bonus>]", kind: named}
  coin: {dice: "a coin", kind: any}

intents:
  roll:
    data:
      - metadata: {example: Roll three dice}
        sentences:
          - "<lead> [<i_want>] [<rolls> [me|us]|give (me|us)|i need|can i (get|have)] [a roll of] {dice} [<dice_from>]"
          - "[<i_want>] <rolls> [the|some] dice [<dice_from>]"
          - "<rolls> {any_dice:dice}"
          - "flip {coin:dice}"
          - "(secretly roll {dice}|roll {dice} (secretly|in secret))"  # understanding/secretly.py gives it its meaning
        rare:
          - "<lead> [<i_want>] (<rolls>|flip|flipping|pick|choose|give|generate|make) [me|us] {any_dice:dice} [<dice_from>]"
          - "(<rolls> {any_dice:dice}|{dice}) [and] (i|we) (got|rolled|threw) <fell_as>"
      - slots: {dice: 1dC}
        rare: ["heads or tails", "coin (flip|toss)"]
  pick_player:
    data:
      - metadata: {example: Pick a random player}
        sentences: ["pick a random player"]
        rare:
          - "[<i_want>] [pick|choose|select|name|<rolls> for|give (me|us)] ([a] random (player|person|character|victim|hero)|(someone|somebody|a player|a character|one of us|a victim) (at random|randomly))"
          - "(randomly (pick|choose|select) (someone|somebody|a player|one of us)|(pick|choose) a player|draw lots)"
  change_roll:
    data:
      - requires_context: {when: [after_dice, during_roll]}
        rare:
          - "[no|sorry|oops|wait|actually] [i meant|i forgot|make (it|that)|(it|that) (was|is|should be|should have been)|i (have|had|get)] {dice_change:change} [instead|on that]"
          - "([that's|it's] [a] (crit|critical [hit])|[i] push myself|[i] (invoke|spend a fate point) [an aspect] [for]) {dice_change:change}"
      - slots: {change: halved}
        sentences: ["(half|halve) that"]
        rare: ["[what's|take] half [of] <last_dice>", "(halve|cut) <last_dice> [in half]"]
      - slots: {change: doubled}
        sentences: ["double that"]
        rare: ["[what's] (double|twice) <last_dice>"]
  reroll_some:
    data:
      - metadata: {example: Reroll the ones}
        sentences: ["reroll <heard_faces>"]
        rare:
          - "[<i_want>] <again_verb> [only] [{whose:roller}] <those_dice> [only] [for [the] {who:roller}]"
          - "[<i_want>] <rolls> [only] [{whose:roller}] <those_dice> (again|over)"
      - slots: {but: now}
        metadata: {example: Keep the sixes and roll the rest}
        sentences: ["keep <heard_faces> and (roll|reroll) the rest", "roll the rest"]
        rare:
          - "[<i_want>] [<hold_verb> [{whose:roller}] <those_dice>] [and] [<i_want>] (<rolls>|<again_verb>) <the_rest> [again]"
          - "[<i_want>] <hold_verb> [{whose:roller}] <those_dice> [and] (<rolls> again|<again_verb>|<rolls>) [{count:others} [dice|die]]"
          - "[<i_want>] (<rolls>|<again_verb>) (everything|all [of them]|them all|them) (but|except [for]|apart from) <those_dice>"
      - slots: {but: later}
        sentences: ["(keep|hold) <heard_faces>"]
        rare: ["[<i_want>] <hold_verb> [{whose:roller}] [the|my|all the|all|both] ({die_choice:single+}|{die_set:matching}|{camera_nth:places+} (dice|die))"]
  count_dice:
    data:
      - metadata: {example: "How many fives?"}
        sentences: ["how many {camera_faces:every+}"]
        rare:
          - "(how many|count [the]|[are there|were there] any) {die_plural:every+} [(was|is) that|(were|are) there|did (i|we|you|{who:roller}) (get|roll)|came up|do (i|we) have]"
          - "how many [dice|of them] [are|were|show] ({total:at_least} or (more|higher|better|above|over)|at least {total:at_least}|{total:at_most} or (less|lower|under|below))"
      - requires_context: {when: after_dice}
        rare: ["how many (successes|hits) [(was|is) that|did (i|we) get]"]
  add_up:
    data:
      - rare: ["(add up|[what's the] (total|sum) [of]|how much (for|in)) [the|my] {die_plural:every+}"]
  last_result:
    data:
      - requires_context: {when: after_dice}
        rare: ["what's [the|my] total"]
  roll_again:
    data:
      - slots: {held_too: true}
        rare: ["[<i_want>] (<again_verb> (all [of] (them|the dice)|them all|everything|all)|<rolls> (them all|all of them|everything) again)"]
  extreme_die:
    data:
      - rare: ["(what|which) (was|is) [the|my|{whose:roller}] {die_end:end} [die|one|roll|number]"]
  single_dice:
    data:
      - sentences: ["read each die"]
        rare: ["read (out each die|each (die|one) out|each one|them [all] [out]|[out] every die)", "(was|is) (that|it) [a] (natural|nat|crit|critical) [twenty|one]"]
  set_each_die:
    data:
      - slots: {"on": true}
        sentences: ["always read each die"]
        rare:
          - "always (read|say|tell (me|us)|give (me|us)|call|list) [out] ((each|every) die|[all] the [single|individual] (dice|faces)) [out]"
          - "[from now on] (read|say|tell (me|us)) [out] ((each|every) die|the (single|individual) dice) [out] (always|every time|from now on|on every roll)"
          - "from now on (read|say|tell (me|us)) [out] (each|every) die"
      - slots: {"on": false}
        sentences: ["stop reading each die"]
        rare: ["(stop (reading|saying|listing)|don't (read|say|list)) [out] ((each|every) die|the (single|individual) dice) [out] [any more|anymore]", "[give (me|us)] [only] totals only"]
  odds:
    data:
      - sentences: ["what are the odds of ({count:at_least} or more|at least {count:at_least}) (on|with) {plain_dice:dice}"]
        rare:
          - "<odds_of> <odds_bound> [<on_dice>|{any_dice:dice}]"
          - "(<odds_word>|how likely) <odds_bound> <on_dice>"
          - "[what are|what's] [the|my] <odds_word> [of|that|for] {dice} (is|are|makes|make|gets|rolling|getting|being|making|giving|coming to|for) <odds_bound>"
          - "[what are|what's] [the|my] <odds_word> <on_dice> (of|to) [rolling|getting|roll|get] <odds_bound>"
          - "<odds_of> (at least {total:at_least}|exactly {total:exactly}) {die_face:every} [<on_dice>]"
          - "[what's|what is|<tell_me>] [the] (average|mean|expected) [roll|result|total|value|damage] (of|on|for|with) {any_dice:dice}"
      - rare: ["<odds_of> {die_alike:alike} [<on_dice>]"]
      - slots: {alike: 5, dice: 5d6}
        rare: ["<odds_of> [a] yahtzee [in one roll]"]
      - slots: {dice: 1d20}
        rare: ["<odds_of> [a|an] (ac|dc|armor class) [of] {total:at_least} ({dice_change:change}|<on_dice>)"]
      - slots: {or_a_face: true}
        rare: ["<odds_of> a {total:exactly} [<on_dice>]"]
      - slots: {at_least: 1}
        rare: ["<odds_of> (any|some) {die_plural:every} [<on_dice>]"]
      - slots: {exactly: 0}
        rare: ["<odds_of> no ({die_plural:every}|successes|hits) [<on_dice>]"]
      - slots: {natural: true}
        rare: ["<odds_of> [a] (natural|nat) {die_face:exactly} [<on_dice>|{any_dice:dice}]"]
