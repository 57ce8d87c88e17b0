# Traits and dice that last only until sunrise.

expansion_rules:
  for_a_time: "(temporarily|for (now|a (while|bit)|the (moment|time being|day)|today|(this|the [rest of the]) (fight|scene|day))|(until|till) [the] (sunrise|dawn|morning|tomorrow|end of the (fight|scene)|(spell|it) wears off))"
  lent_traits: "[an|one] [extra|another|more] <trait_list> [trait]"
  lent_dice: "(<so_many> [extra|more] [<dice_word>] [in|of]|plus {small:amount} [to|in]) {attribute} [<dice_word>]"
  is_lent: "((give|grant|lend) <who>|([the|{whose:_}] spell|that|it) (gives|grants) <who>|<who> (<gains>|has|have))"
  wears_off: "((wear[s]|has worn|wore) off|fades [away]|run[s] out|expires|is over|ends)"

intents:
  add_traits:
    data:
      - slots: {briefly: true}
        rare: ["(<is_lent> <lent_traits> <for_a_time>|<for_a_time> <is_lent> <lent_traits>|<who> temporarily (<gains>|has) <lent_traits>|<is_lent> [a|an|some] temporary <lent_traits>)"]
  raise_attribute:
    data:
      - slots: {briefly: true}
        rare:
          - "(<is_lent> <lent_dice> <for_a_time>|<for_a_time> <is_lent> <lent_dice>)"
          - "(<whose> {attribute} (goes up|is raised)|(raise|boost) <whose> {attribute}) [<by_amount>|to {small:to}] <for_a_time>"
  wear_off:
    data:
      - metadata: {example: The spell wears off}
        rare:
          - "(<whose>|the|that) [extra|temporary] ({trait:what}|{attribute:what} [boost]|spell|effect|boost|enchantment) [on <who>] <wears_off>"
          - "it wears off"
