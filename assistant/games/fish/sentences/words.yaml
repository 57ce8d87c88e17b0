# Words that the fish game's sentences share.
verbs:
  bites:
    - bite|attack|chomp|nip|maul|gnaw|chew|munch|eat|savage|strike|charge|ambush|hit|devour|nibble|swallow|gobble
    - go (for|after|at|in for a bite (on|of|at))
    - snap|lunge|nip|strike|charge|dart|rush|nibble|gnaw|lash|come|fly|bite [out] at
    - chomp|bite|clamp|chew|munch|gnaw|nibble|crunch|snack|turn|pounce [down] on
    - bite|tear|rip|lay into
    - take|tear|rip|bite a [big] (chunk|bite|piece|nibble|chomp|snap|lump) (out of|from|of|at|off)
    - sink [his|her|its|their] (teeth|jaws|fangs) (into|in)
    - have a (go|nibble|snap) (at|of|on)
    - have a bite of
    - make|roll|have a (bite|bite roll|bite attack|attack) (on|at|against)
    - go in for the kill on
    - make a (meal|snack) (of|out of)
  bites_back: ["bite|fight|snap|strike|hit|chomp|nip [<them>] [right] back", "retaliate|counter|counterattack [with a bite]", "respond|answer|reply with a bite", counter attack, "stand ([his|her|its|their] ground|and (fight|bite))", "defend with [his|her|its|their|a] bite"]
  flees: ["swim [away|off|for it|for [his|her|its|their] life]", dodge|flee|escape|evade|run, get|dart|run|slip|swim (away|clear|out of the way), avoid it, "make a (swim|run|dash|break) for it", "defend with [his|her|its|their] swim"]
  suffers: [get|drop, pick up]
  arrives: [appear|arrive|enter|approach, show|turn|swim up, "join [the (game|fight|scene)|us|in]", come (in|along|over)]

expansion_rules:
  attacker: "[the|a|an|one of the] {who:attacker}"
  defender: "[the|a|an|one of the] {who:defender}"
  defenders: "[the] {whose:defender}"
  versus: "(against|versus)"
  extra: "({small:extra}|{one:extra})"
  doer: "<who> [<tries_to>]"
  biter: "<attacker> [<tries_to>]"
  caster: "[the] {who:caster} [<tries_to>]"
  so_many: "({small:amount}|{one:amount})"
  fewer: "({small:-extra}|{one:-extra})"
  a_total: "[a|an] {total:attack_called}"
  cast_on: "(on|at) [the] ({who:_}|him|her|them|us|herself|himself)"
  pronoun: "(he|she|it|they|who)"
  them: "(him|her|it|them)"
  we: "(we|you|they|the party)"
  met: "[the] {met:who}"
  leaver: "[the] {leaver:who}"
  newcomer: "[the] {newcomer:who}"
  trait_list: "{trait_mention:traits+}"
  harm: "(wound[s]|damage|(point[s]|level[s]) of damage)"
  wounds: "(<harm>|level[s]|point[s]|(level[s]|point[s]) of health|(damage|wound) level[s]|hit[s]|health|hit points)"
  vigor: "(level[s]|health|hit[s])"
  condition: "(health|wounds|damage|status|condition|levels|damage level[s]|wound (level[s]|count)|hit points)"
  fallen: "(dead|lunch)"
  traits: "([another|the trait|the traits|trait[s]|a second] {trait:traits+} [trait[s]]|(the|a|an) {trait:traits+} trait[s]) [again]"
  # One-off dice from the GM, and dice that were thrown already.
  more_dice: "(<extra> (extra|more|bonus|additional) <dice_word>|plus {small:extra} [<dice_word>]|a bonus of {small:extra} [<dice_word>]|<fewer> ((fewer|less) <dice_word>|<dice_word> (fewer|less|penalty))|minus {small:-extra} [<dice_word>])"
  pool_change: "[with|using|and gets|at|add] (<more_dice>|[only] {count:dice} <dice_word>)"
  their_dice: "(({small:defender_extra}|{one:defender_extra}) (extra|more|bonus) <dice_word>|({small:-defender_extra}|{one:-defender_extra}) ((fewer|less) <dice_word>|<dice_word> (fewer|less)))"
  both_called: "[i rolled|we rolled [it]|rolling|it's|the rolls are|with] [a] {total:attack_called} (against|to|versus|and|over) [a] {total:defence_called}"
  and_rolls: "(rolling|and (rolls|gets)|with [a roll of])"
  then_the_other: "[<rare_against_theirs>|[and] ((he|she|they|it|the gm|you) (got|rolled|gets|rolls)) [a|an] {total:defence_called}]"
  rare_against_theirs: "(against|to|versus) (<their>|{whose:_}) {total:defence_called}"
  dice_word: "(dice|die|<rare_d6>)"
  rare_d6: "(d six|d sixes|d six s)"
  called: "(<both_called>|(i (rolled|got)|<and_rolls>) <a_total> <then_the_other>)"
  roll_tail: "[<pool_change>] [<called>|<dice_from>|roll it] [{instead:manner}]"

lists:
  undone: {values: [{in: "(attack|bite|blow)", out: bite}, spell, roll]}
  all_of_us: {values: [{in: "(all [of] the fish|every fish)", out: "*"}]}
  attribute:
    values: [{in: "(bite|biting)", out: bite}, {in: "(swim|swimming)", out: swim}, {in: magic, out: magic}]
  pool:
    values: [{in: "(bite|biting)", out: bite}, {in: "(swim|swimming)", out: swim}]
