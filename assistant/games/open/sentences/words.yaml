# Words that the open table's sentences share. A stranger is never listened for, so a spoken one is always read back.
word_classes:
  key_words: [score tick clock spend]
  thrown: [clock point points]
  # What a table talks about between turns, which is nobody's name unless it is added as one.
  household: [
    pizza pasta curry chips crisps fries popcorn pretzels nachos snack snacks cake cheese bread toast soup salad sandwich burger
    chocolate biscuits cookies sweets food dinner supper breakfast dessert takeaway delivery beer wine cider coffee tea water juice
    soda cola milk oven kettle fridge microwave dishwasher laundry phone battery laptop wifi internet television tv film movie music
    radio football soccer hockey car bus train taxi traffic parking weather rain work school homework baby cat dog puppy kids
  ]
key_lists: [counter, clock, saved]

verbs:
  gains: [gain|get|earn|win|receive|collect|find, pick up]
  spends: [spend|use|pay|burn|expend, use up]
  sheds: [lose|clear|drop|remove|forfeit]

expansion_rules:
  # Other games offer to come here for these. No such list is ever supplied.
  score_keeping: "{here_already:_}"
  targets: "[both] ([the] {who:targets+}|{all_of_them:targets+})"
  newcomer: "({stranger:targets+}|<rare_newcomer>)"
  rare_newcomer: "([the|a|an] {absent:targets+}|{empty_seat:targets+})"
  owners: "(<targets> [each|both|all]|{the_table:targets+})"
  anyones: "([the] {whose:targets+}|{shared_by:targets+})"
  figure: "({total:amount}|{zero:amount})"
  number: "(<figure>|minus {total:-amount})"
  amount: "(<figure>|{one:amount}|another {total:amount}|{dice_sum:amount_dice}|<rare_half>)"
  rare_half: "half [of] [the] {total:half_of}"
  loses: suffers
  hit_points: "(hit (point|points)|h p|<rare_hit_points>)"
  rare_hit_points: "(hp|health|hitpoints|life points)"
  vigor: <hit_points>
  taken_off: <wounds>
  harm: "[{damage_kind:_}] (damage|(point|points) of [{damage_kind:_}] damage)"
  wounds: "(<harm>|<hit_points>|<rare_wounds>)"
  rare_wounds: "(wound|wounds|points of (healing|health)|healing)"
  condition: "(health|status|condition|hit points|hp)"
  fallen: "(dead|down|up|standing|conscious)"
  counter: "({counter}|<rare_counter>)"
  rare_counter: "{rare_counter:counter}"
  any_counter: "(<counter>|{health:counter}|{score:counter})"

lists:
  stranger: {wildcard: true, kind: person}
  strangers: {wildcard: true, kind: people}
  new_owner: {wildcard: true, kind: owner}
  capitals: {wildcard: true, kind: capitals}
  zero: {values: [{in: zero, out: 0}]}
  health: {values: [{in: <hit_points>, out: hit points}]}
  score: {values: [{in: "(score|scores)", out: points}]}
  undone: {values: [score, damage, tick, turn, roll]}
  damage_kind: {values: [fire, cold, poison, slashing, piercing, bludgeoning, acid, lightning, thunder, necrotic, radiant, psychic, force]}
  all_of_them:
    values: [{in: "(everyone|everybody|all [the] players|each player|each of us|we all|we each)", out: "*"}]
  the_table:
    values:
      - {in: "(we|us|[the] (table|crew|party|group))", out: the table}
      - {in: "[the] (gm|dm|game master)", out: GM}
  shared_by:
    values:
      - {in: "(our|[the] (table's|crew's|party's|group's))", out: the table}
      - {in: "(everyone's|everybody's)", out: "*"}
      - {in: "[the] (gm's|dm's)", out: GM}
