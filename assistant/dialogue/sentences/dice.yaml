# Rolls that belong to no game. rules/expression reads the dice themselves, in many more wordings than these:
# a list's `dice` template is only what the recognisers listen for.

expansion_rules:
  heard_pool: "({count}|a) (dice|die|d {sides}|{sides} sided (dice|die))"
  heard_bonus: "(plus|minus) {bonus_size}"
  heard_sum: "({count}|a) d {sides} [<heard_bonus>]"
  heard_edge: "with (advantage|disadvantage)"
  heard_change: "((keep|take|drop) [the] (highest|lowest) [two|three]|exploding|reroll ones|count sixes|successes on {sides})"
  heard_dice: "(<heard_pool> [<heard_change>|(plus|and) ({count}|a) d {sides}] [<heard_bonus>]|[a] d twenty (<heard_edge> [<heard_bonus>]|<heard_bonus> [<heard_edge>])|d {sides} [<heard_bonus>]|four fate dice [<heard_bonus>]) [against {count}]"

lists:
  sides: {range: {from: 2, to: 20}}
  bonus_size: {range: {from: 1, to: 20}}
  # One number, with no label or target: "a d6", "2d4 plus 2".
  dice_sum: {dice: "<heard_sum>", kind: sum}
  # Anything that names its dice.
  dice: {dice: "<heard_dice>", kind: named}
  # These are dice only after a word like "roll": "with advantage", "a coin", "a number from one to ten".
  any_dice: {dice: "([a] (percentile [dice]|d (hundred|one hundred))|<heard_edge>)", kind: any}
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
        rare:
          - "<lead> [<i_want>] (<rolls>|flip|flipping|pick|choose|give|generate|make) [me|us] {any_dice:dice} [<dice_from>]"
      - slots: {dice: 1dC}
        rare: ["heads or tails", "coin (flip|toss)"]
