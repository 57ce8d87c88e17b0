# The words of the rarer wordings, fragments that lean on a command beside them, and corrections.

word_classes:
  key_words: [
    sword fist punch bow arrow axe spear dagger knife halberd mace hammer club staff sling potion gold tourniquet bandage
    bolt fireball firebolt guard cauterize find curse breathe charm magic weapon ambush hardy feat shoot
  ]
  qualifiers: [ally allies allied friendly cubs daylight sunlight underground swamp labyrinth willing distance]
  adverbs: [screaming, howling, roaring, whistling, hissing, shrieking, bellowing, loping]
  parts: [
    head face throat neck chest heart arm arms leg legs knee knees flank side belly eye eyes skull ribs wing wings tail gut guts stomach
    spine jaw maw mouth nose snout ankle ankles shin hamstring hide scales wrappings bandages robes fur midriff torso groin direction
  ]
key_lists: [talent]

rare_verbs:
  attacks:
    - assail|hurt|injure|wound
    - <word_rushing> [<self>|in|back|out|down|straight] (at|for)
    - throw|hurl <self> at
    - barrel|charge|dive|hurtle|plunge|rocket|plow|crash into
    - take|have|get|make|aim|try|land (a|another) (<word_harming>|swing|go|shot|crack|blow|lunge) (at|on|against|out of)
    - finish|flank|target|dogpile|duel
    - finish|polish|fight off
    - cut|strike|knock|take|bring|mow|chop|hack down
    - press (the|<their>) attack (on|against)
    - swoop|dive|bear [down] (on|at)
    - retaliate against
    - take|round|pick|start|set|fall (on|upon)
    - move|go|wade|get|step (in on|stuck into)
    - aim for
    - "square [up|off] (to|against|with)"
  strikes:
    - <word_harming> [out|back|down|away|up|upward] [at|into|across|through]
    - trip|lunge|squeeze|sweep|whip|thrash|pound|scratch
    - shield (bash|bashes|slam|slams)
    - beat|pound (up|on)
  cuts: [backstab|knife|carve|pierce|decapitate|gut, "cut|hack <their> way through", "sneak (attack|attacks)"]
  wields: [turn|ram|bury|plunge|sink|slam|smash|sweep|whip|lash]
  hurls: [lob|chuck|toss|fling|launch|heave]
  grapples: [seize|snatch|arrest|restrain|pin, make a grab (for|at), grab (for|at)]
  punches: ["land|throw|aim|plant a [right|left|good] (hook|punch|kick|fist|uppercut) (on|at)"]
  mauls: [rake|peck, "sink <their> (teeth|fangs|claws) into"]
  shoots: ["let (fly|loose) at", open fire on]
  breathes: ["breathe (fire|flames|flame) (all over|across|onto)", "spit|spew|belch (fire|flames) (at|on|over)", "use|unleash <their> [fire|fiery] breath [weapon] (on|at|against)"]
  arrives:
    - "<word_moving> (<word_particles>|from|into|onto|toward|towards) [{scenery:_}]"
    - "climb|creep|sneak (out|up|down|in) [{scenery:_}]"
    - "join (them|us|the others)"
    - "come (charging|<word_moving>) (<word_particles>|at|from) [{scenery:_}]"
    - "block|bar (the|our|their|your) (way|road|path|door|bridge|gate|exit)"
    - "surround|ambush|attack|jump|confront|stop (us|the party|them|you|the camp)"
    - "guard|wait|lurk|stand (at|in|by|on|under|behind) {scenery:_}"
  flees: [back|take|clear off, swim away, "put <their> hands up", "slink|limp|scurry|sneak|stomp|wander|slip|lumber|melt|scamper|crawl|ride (away|off|back into the (dark|darkness|shadows|woods|trees))", "break|turn and (run[s]|flee[s])", "run for (the hills|<their> (life|lives))", stand down, "run|go|head (for help|home)", leave us, "drop|lose|throw|lay [down] <their> (nerve|weapon[s]|arms|clubs|{tool:_}) and (run[s]|flee[s]|surrender[s]|give[s] up) [away|off]", "drop|throw|lay [down] <their> (weapons|arms)", "let|wave (us|you|them|the party) (go|pass|through)", beg for mercy]
  falls: [keel over, bleed out, "turn|crumble to (stone|dust|ash)", collapse|perish|expire, bite the dust, "fall|drop|topple (over|dead)"]
  blasts: ["<word_harming> [back] [at]", <word_blasting>, light|get]
  casts: ["<word_sending> <along> [rip|fly|loose] [with]", "let us (rip|fly|loose) with"]
  curses: ["put|lay|cast|place|mutter|rasp a (curse|hex) (on|at|upon)"]
  climbs: ["scramble|shimmy|shin|clamber (up|down)", "haul|pull <self> up", "abseil|rappel [down]"]
  sneaks: [slip (past|by), slink (past|by)]
  persuades: ["talk|plead|argue|flirt (to|with)", flatter|seduce|impress|coax, "talk (<their>|our) way (past|by|through|around|out of|in)", sweet talk, calm|talk down, win|talk (over|round), appeal to]
  haggles: ["haggle|bargain|barter|negotiate|trade [{scenery:_}] (with|for|over)", distract|interrogate|question|outwit|outrun]
  lies: ["bluff|lie (<their>|our) way (past|by|through|around|out of)", fool, con]
  threatens: ["scare|frighten [off|away]", menace|bully|browbeat, stare|face down]
  strives: ["spot|notice (a|an|any) {scenery:_}", "kick|bash|smash|shove|push|pry|force|shoulder [it|the {scenery:_}] (down|in|open|through)", decipher|disarm|examine|inspect|investigate|scout|forage|appraise|identify|repair, "make|strike|cut a (deal|bargain)", "check {scenery:_} for (traps|tracks|poison)"]
  doffs: ["strip|pull|shrug|peel|throw|slip (off|out of)", unbuckle|unstrap|abandon|doff, "toss|cast|set|lay (aside|away|down)"]

expansion_rules:
  rare_maze: "(into|inside|to) (the|<their>) (labyrinth|maze)"
  rare_no_maze: "(out of|not in|away from) (the|its) (labyrinth|maze)"
  rare_underground: "((in|into|to) (the|<their>) (tunnels|crypt|catacombs|cave[s])|below ground)"
  rare_open: "((in|into) [broad] (daylight|sunlight|sun|sunshine|open|open air)|outdoors|outside|not underground|(on|to) the surface|out of (the|<their>) (tunnels|crypt))"
  rare_solid: "((on|onto|to) (solid|firm|dry|hard) (ground|land|rock|footing)|out of the <mire>|(on|onto|to) the (bank|shore|riverbank))"
  mire: "(swamp|bog|mud|river|lake|marsh|water|stream|quicksand|mire)"
  rare_soft: "((in|into) [a] [deep] <mire>|(on|onto) (soft|swampy|muddy|marshy|boggy) ground)"
  rare_not_solid: "((not [on]|no longer on|no|(isn't|aren't) on) (solid|firm) ground|(on|onto) [a|an|our] ((rope|wooden|rickety) bridge|raft|boat|ship|ferry|ice|deck))"
  rare_wild: "(in|into) [<their>|a] (wild|wolf) (shape|form)"
  rare_human: "(in|into|to) [<their>|a] human [shape|form]"
  in_a_place: "{place} [{place}] <anymore> [[he|she|it|they] (<without_a_bonus>|[get[s]|has|have] (no bonus|<their> bonus back)) <anymore>]"
  rare_attacker: "[the|a|an|{count:arriving}] ({absent:attacker}|{stock_foe:attacker})"
  rare_defender: "[the|a|an] ({absent:defender}|{stock_foe:defender})"
  a_bonus: "[a|<their>] <bonus> [bonus|total|in all]"
  without_a_bonus: "((don't|doesn't|won't|shouldn't|can't|didn't) (add|get|have [had]) (anything|[a|any|<their>] bonus)|lose[s] <their> bonus|add[s] nothing)"
  an_extra: "((an (extra|additional)|a further) {small:extra}|([an] (extra|additional)|another|a further) (plus {small:extra}|minus {small:-extra})|(plus {small:extra}|minus {small:-extra}) (extra|more|on top [of that])|{small:extra} (extra|more)|[a] (penalty of [minus] {small:-extra}|minus {small:-extra} penalty)|{small:-extra} (less|fewer))"
  for_what: "[(to|on|for) [the|<their>|this|that] (roll|attack|defence|check|one|that|this|hit|defend)] [(for|because [of]|cause|since|thanks to|due to|from|as|seeing as) {reason}|against ({element:_}|{spell:_}|magic|that)|<a_friend> is helping]"
  a_side: "(<of>|{gm:of})"
  with_the_bonus: "((with|including|counting|after) [<their>|the|our] (bonus[es]|modifier[s])|bonus[es] included|all in|altogether|with everything|in total|total)"
  fine_thing: "[<their>|a|an|the] [new] [magic|magical|enchanted|flaming|burning|{quality:_}] ({held_item:using+}|{combat_skill:using+}|{tool:using+}) [skill|ability]"
  rare_all_foes: "(everything|every enemy|the whole (lot|bunch|group|pack|gang|mob) [of them])"
  rare_arrows: "(loose[s]|fire[s]|shoot[s]|put[s]) (an arrow|arrows) (at|into|in)"
  rare_spell: "{spell_word:spell}"
  as_allies: "([(they|he|she|it|who) (is|are)|fighting] (on (our|your|their|the party's) side|(friendly|allies|an ally|friends [of ours]))|(they|he|she|it|who) (is|are) with <you>|as (allies|an ally|backup)|to (help|aid|join|back up|fight (for|with|alongside)) <you> [out]|to (our|your|their) (aid|rescue|side))"
  first_aid: "({nursing:using+} [up] ({hero:_}|him|her|({whose:_}|his|her) (wound[s]|arm|leg)) [up])"
  means: "(<fine_thing>|<thing>)"
  any_bonus: "(<a_bonus>|<an_extra>)"
  tries: "(tries|try|attempt[s]|(is|are|am) trying|will try|want[s] to try|[is|are|am] going to try|trying|(has|have) to try) (to|and)"
  the_blow: "(it|that|(the|that|this) (hit[s]|blow|attack|one|swing|bite|arrow))"
  for_the_ward: "((for|instead of) <ward>|in (<their>|{whose:_}) (place|stead))"
  guards_now: "((step[s]|jump[s]|leaps|dives|get[s]|(throws|puts) <self>) (in|(in the way|in front) [of (<ward>|<the_blow>)]|[in] between [them]) [(to|and) <guards> <ward>|<for_the_ward>|to take <the_blow>]|take[s] ((the|that|this) (hit|blow|attack|one)|<the_blow> (<for_the_ward>|instead|on <their> shield))|(intercept[s]|interposes) [<the_blow>|<self>]|(block[s]|parries) (<for_the_ward>|<the_blow> [<for_the_ward>])|(roll[s]|defends) <for_the_ward>|uses <their> guard (on|for|against) <the_blow>)"
  so_many_days: "({count:nights}|{one:nights}|{another:nights})"
  body: "<word_parts>"
  self: "(himself|herself|itself|myself|themselves)"
  mark: "([the|a|an|one of the] {foe:defender}|<rare_defender>|[the] {whose:defender} <body>)"
  toward: "(at|in|into|on|onto|upon|over|against|through|toward[s]|between|across)"
  rare_run_up: "((charge[s]|wade[s]|go[es]|rush[es]) (in|forward)|(sneak[s]|creep[s]) (up|in|round|around))"
  counts: "[should] (count[s]|applies|apply|help[s]) [(for|on|to) (that|this|it)]"
  rare_bow: "(longbow|shortbow|shaft|quarrel)"
  rare_sword: "(steel|broadsword|greatsword|shortsword|sabre|cutlass)"
  rare_water: "(waterskin|water (skin|bottle|flask)|canteen|holy water)"
  rare_curse: "hex[es]"
  a_name: "((called|named|(<their>|whose) name is|(he|she|it|who) is (called|named)|[we'll|let's|i'll] (call|name) (him|her|it)) {person_name:name}|{proper_name:name})"
  a_leader: "(<their>|the|a|an) [{kind:_}] {leader:kind}"
  a_trade: "([(he|she|who|i) (is|am)|is|as] (a|an|the) {any_occupation:occupation}|[<their>] (occupation|profession|job|class) [is] [a|an] {any_occupation:occupation}|{trade:occupation})"
  background: "[{sheet_part:skills+}]"
  rare_tool: "(shield|cudgel|pitchfork|scythe|cleaver|chair|stool|table|bottle|boulder|log|tree|branch|stick|shovel|pan|chain|whip)"
  rare_check: "(save|saving throw)"
  rare_knack: "(dex|constitution|wisdom|charisma|intelligence|reflex|will|morale|stealth|athletics|lore|balance|persuasion|deception|intimidation|insight|investigation|acrobatics|survival|arcana|history|sleight of hand)"
  rare_init: init
  rare_icicles: icicles
  throw: "[a|an] ([nat|natural] ({total:attack_called}|{named_throw:attack_called})|<faces>)"
  faces: "{total:attack_called+} [and] [a|an] {total:attack_called+}"
  ward: "(him|her|them|me|{hero:_})"
  known_ability: "({spell:ability}|{book_ability:ability})"

lists:
  deed: {wildcard: true, kind: plain}
  attempt: {wildcard: true, kind: reason}
  proper_name: {wildcard: true, kind: capitals, ends_at: [and, then]}
  # How a blow is dealt, in any words but those that show it is none.
  onslaught:
    wildcard: true
    kind: action
    ends_at: [
      point, points, hand, hands, give, gives, pass, passes, show, shows, lay, lays, lower, lowers, keep, keeps, hold, holds, wave, waves,
      sell, sells, trade, trades, lend, lends, leave, leaves, wipe, wipes, clean, cleans, drop, drops, tap, taps, rest, rests, warm, warms,
      glance, look, smile, wink, kiss, insult, insults, coin, coins, bone, word, words, question, feet, mercy, his, her, trained, pointed, ready,
    ]
  sought: {wildcard: true, kind: plain, ends_at: [body, bodies, corpse, corpses, pockets, for, to, his, her, my]}
  # What may be said of a new character, in any order.
  sheet_part:
    values:
      - out: []
        in: "[he|she|who|i] [is|am|has] (<skill>|(good|skilled|trained|proficient|great|handy|an expert|expert) (with|at|in) [a|an|the] {any_skill:skills+}|[with|knows] [the] {known_skill:skills+} [skill]|with [the] {any_skill:skills+} [as (a|<their>)] skill|can {craft:skills+})"
      - out: []
        in: "[he|she|who|i] (<ability>|[can|know[s]|has|is|with] [cast] [the] <known_ability> [people|others|spell|ability]|[has|with] (no|without a) ([special] (ability|abilities|spells)|special) {no_ability:ability})"
      - out: []
        in: "[he|she|who|i] [with|[is] in|[is] wearing|wear[s]|has [got]|have|carries|[is] carrying] <gear>"
  death: {values: [{in: "death (table|roll)", out: death table}]}
  hiding: {values: [{in: "(ambush|hiding)", out: ambush}]}
  wile: {values: [{in: mockery, out: mock}, {in: threats, out: threaten}, {in: "lie[s]", out: lie}, disguise, charm, voice, ambush]}
  no_ability: {values: [{in: "[yet]", out: ""}]}
  gm: {values: [{in: "[the] (gm|game master|referee|ref|you)", out: "@gm||"}]}
  "true": {values: [{in: "[this time]", out: true}]}
  named_throw: {values: [{in: "(boxcars|box cars|double six[es]|two sixes)", out: 12}, {in: "double five[s]", out: 10}, {in: "double four[s]", out: 8}, {in: "double three[s]", out: 6}, {in: "double two[s]", out: 4}, {in: "(snake eyes|double one[s]|two ones)", out: 2}]}
  element: {values: [{in: "(fire|flame[s])", out: fire}, {in: "(ice|frost)", out: water}]}
  nursing: {values: [{in: "(<word_healing>|stabilize[s]|stabilise[s]|(tend[s]|see[s]) to|give[s] first aid to)", out: heal}]}
  craft:
    values: [
      {in: swim, out: swimming}, {in: climb, out: climbing}, {in: ride, out: riding}, {in: sing, out: singing}, {in: cook, out: cooking},
      {in: hunt, out: hunting}, {in: track, out: tracking}, {in: sneak, out: sneaking}, {in: wrestle, out: wrestling},
    ]
  us: {values: [{in: "(we|you|the party)", out: "*"}]}
  caught_out: {values: [{in: "(surprised|taken by surprise|caught off guard)", out: "*"}]}
  reply: {values: [{in: "follows up", out: "@same||foe"}, {in: "(answers|responds|replies)", out: "@attacker||foe"}]}
  those: {values: [{in: "(those|these)", out: "@same||foe"}]}
  any_one: {values: [{in: one, out: "@any||foe"}]}
  leader: {values: [boss, chief, chieftain, leader, captain, king, queen]}
  difficulty:
    values:
      - {in: "(easy|simple|very easy|trivial|not hard|normal|average)", out: 0}
      - {in: "(tricky|a bit (hard|tricky|difficult)|moderate|medium|awkward)", out: 1}
      - {in: "(hard|difficult|tough)", out: 2}
      - {in: "(very|really|extremely|super|incredibly) (hard|difficult|tough)", out: 3}

intents:
  qualify:
    data:
      - slots: {only_for: check}
        rare:
          - "(to|so (he|she|they|we|i) can) {reason:_}"
          - "(he|she|they|who|{foe:_}) [is|are] ((hiding|hide[s]) behind|(fall[s]|falling) back on|insists on|waves) [<their>] {tool:defender_using+} [at <ward>]"
          - "(no (damage|hits)|[no (damage|hits)] just [to] see (if|whether) (he|she|they) {reason:_})"
      - rare:
          - "(<a_friend> (help[s]|is helping|assists|boosts) [<ward>] [out|up]|with {whose:_} help) [give (him|her)|(he|she) gets|for|that's] [an extra] plus {small:extra}"
      - slots: {out_of_reach: true}
        rare: ["(<a_friend> ((is|am) [well] out of [<their>] reach|can't (get|be) (hurt|hit) [back])|(it|they|he|she|{foe:_}) can't (reach <ward>|hit [<ward>] back)|from (out of reach|a safe distance)|no (damage|hits) (to|for) <ward> if (he|she|i) miss[es])"]
      - slots: {only_for: check, is_a_roll: true}
        rare: ["[[let's] roll] to see (if|whether) (he|she|they|it) {reason:_}", "[it's|that's] [a] {knack:using+} <check>"]
      - slots: {only_for: attack, using: [grapple]}
        rare: ["(tries|try|trying) to (grapple|grab|pin|wrestle) [<ward>]"]
      - slots: {only_for: edit_hero}
        rare: ["(to|so (he|she|i) can) ((swim|climb|sneak|run|cast [spells]) [{scenery:_}]|carry {reason:_})"]
      - slots: {only_for: add_foes, ally: true}
        rare: [<as_allies>]
      - slots: {only_for: add_foes}
        rare: ["(called|named|<their> name is|(he|she|it) is (called|named)|[we'll|let's|i'll] (call|name) (him|her|it)) {person_name:name}"]
      - slots: {is_a_roll: true}
        rare:
          - "([for|leaning on|relying on] being (a|an) {talent:using+}|[because|since] <of> (is|am) (a|an) {talent:using+} [after all]) [[so] [that|it] <counts>]"
          - "([<their>|{whose:_}] {talent:using+} [skill] [and {talent:using+} [both]] <counts>|(count|counting|add) [<their>] {talent:using+} [skill])"
      - slots: {stands: beside}
        rare: ["([my dice are] [a] {face:attack_called+} and [a] {face:attack_called+}|<a_side> [has|have|had] [a|an] {two_dice:attack_called})"]
        lists: {face: {range: {from: 1, to: 6}}}
      - slots: {bonus: 0}
        rare: ["(<a_side> <without_a_bonus>|without ([the] {whose:of} bonus|[the] {whose:of} plus {small:_})) <for_what>"]
      - rare:
          - "[roll [for] it] [at|with|add|adding|get[s]|make (it|that)|that's [worth]|take|call it] <any_bonus> <for_what>"
          - "([the (gm|referee)] give[s]|giving|[i'll|i] give) <a_side> <any_bonus> <for_what>"
          - "<a_side> [only] (get[s]|has|had|have|add[s]|takes|rolls [at|with]|roll [at|with]|(is|are|am) [rolling] (at|on)|should (get|have [had|been [at|on]]|be [at|on])|with|at) [only] <any_bonus> <for_what>"
          - "[the] {whose:of} bonus [on (that|this) [roll]|there] (is|was|should (be|have been)) (<a_bonus>|{small:bonus})"
          - "[with] <any_bonus> (for|to) <a_side> <for_what>"
          - "(add {small:extra}|subtract {small:-extra}) [(to|from) {whose:of} (roll|total)] <for_what>"
          - "<of> (is|are) {reason:_} so ({no_bonus:bonus}|minus {small:-extra})"
          - "(catching <targets>|<targets> (is|are|get[s]) [caught] in (it|the blast))"
          - "(against|versus|difficulty [is|of]) [a] (<defender_bonus>|{small:defender_bonus})"
          - "<a_side> (shouldn't|should not) [have] (get|got|have|had|add) (that|the|<their>) (bonus|plus {small:_}) {none:bonus}"
          - "(<a_side> [only] (<rolled>|(has|have|is) got)|{whose:of} (roll|dice) (is|was|are|were)) [only] <throw> [on (the|<their> [own]) dice|before <their> bonus|(for|on) that]"
          - "([with] [a] ((nat|natural) {two_dice:attack_called}|{named_throw:attack_called})|(with|rolling) (a|an) {two_dice:attack_called}|with <their> {two_dice:attack_called}|[that's|it's] <throw> (on the dice|before <their> bonus))"
          - "[<a_side> [only] (<rolled>|(has|have|is) [got]|makes|totals|total is)|{whose:of} total is|that's|it's] [a|an] ({total:attack_total} [total] <with_the_bonus>|total of {total:attack_total} [<with_the_bonus>])"
          - "[i <rolled>] <throw> for <a_side>"
          - "[it's|that's|the (rolls|dice) (are|were)|rolled|rolling|we (got|rolled)|with] [a|an] {total:attack_called} (against|to|versus) [a|<their>|{whose:_}] {total:defence_called}"
          - "[that's|those are|both] {including}"
          - "[it's|that's|this is|which is|(it|that) (was|should (be|have been))|(call|make) (it|that)|i'd say|difficulty [is]|let's (say|call it|make it)|at] [a|an] {difficulty:defender_bonus} [difficulty|one|task|check|roll|climb|jump|lock] [for <ward>|after {scenery:_}]"
          - "((with|using) <means> [and (<means>|<their> ({goods:_}|{scenery:_}))]|as (a|an) {talent:using+}|{unarmed:using+})"
          - "<of> (draw[s]|raise[s]|swings|use[s]|grabs|(pulls|whips|takes) out|readies|hefts|lifts|grips|(is|are) using|brandishes|unsheathes|nocks) <means> [(against|on) <ward>]"
          - "<of> (defend[s]|parries|parry|block[s]) [(at|with) <defender_bonus>|(with|using) [<their>|a] ({talent:defender_using+}|{tool:defender_using+})]"
          - "({ground:at_best}|{weak_spot:at_best}|[no bonus (because|since|as)] [(<he>|who|we) (is|are) [standing|stuck]] <in_a_place>)"
          - "({waived:harmless}|{sparring:harmless})"
          - "[the] {hero:stand_in} [<tries_to>] <guards_now>"
          - "(but {hero:stand_in} <guards> <ward>|{hero:stand_in} <guards> (him|her)) {true:keeps_guarding}"
          - "<foe_stats>"
          - "({tool:using+} (first|in hand|drawn|raised|swinging)|swinging <their> {tool:using+}|from {hiding:using+})"
          - "({hero:_}|he|she) (is [standing] too far [away] [to (guard|help|protect) [<ward>]]|(can't|doesn't|didn't|isn't able to|won't) (guard|step in|protect|reach|get there) [<ward>] [in time]|(isn't|wasn't) guarding [<ward>]) [that time|for that [one]] {true:unguarded}"
          - "(<a_friend>|they|who) (is|are) {is_willing:willing}"
        lists:
          none: {values: [{in: "[there]", out: 0}]}
          including: {values: [{in: "((with|including|counting|after) [the|our|their|my|his|her] (bonus[es]|modifiers)|bonus[es] included|totals)", out: true}]}
          sparring: {values: [{in: "(just sparring|to (subdue|disarm) [him|her|it|them]|no (damage|hits))", out: true}]}
          weak_spot: {values: [{in: "[in|at] [<their>|a] (soft|weak|vulnerable) (spot|belly|underbelly)", out: false}]}
  likewise:
    data:
      - slots: {stands: alone, does: also}
        rare: ["{small:amount} more (hit[s]|damage)"]
      - rare:
          - "<amount> [more] [<hits>] (to|on|for) [the] {who:target}"
          - "[with|plus|along with|led by|followed by|flanked by|backed by|(he|she|it) (has [got]|is got|brings)] <some> [of <their>] ({kind} [minions|henchmen|followers] [<a_name>] [<foe_stats>]|{any_kind:kind} <foe_stats>) [(with|behind|beside) <him>|in tow|at <their> (back|side|heels)]"
          - "{hero:target} gets {small:amount}"
          - "led by {person_name:name} <foe_stats>"
          - "[{hero:actor}] <goods>"
          - "{spell:talent}"
      - slots: {stands: alone, does: likewise}
        requires_context: {when: after_check}
        rare: ["[the] {who:actor} ((has|takes) a look|looks|listens|follows (him|her|them) (up|down|over|across|in|through)|(climbs|goes|comes|swims|sneaks) [up|down|over|across] (after|behind) (him|her|them|me))"]
      - rare: ["[the] {who:target} to {small:hits} [<hits>]"]
      - slots: {stands: alone, does: also}
        requires_context: {when: after_set_hits}
        rare: ["[the] {who:target} to {small:hits} [<hits>]"]
      - slots: {stands: alone, does: also}
        requires_context: {when: after_learn}
        rare: ["{spell:talent} (too|as well)"]
  correct:
    data:
      - requires_context: {when: during_new_hero}
        rare: ["([(he|she|i) (is|am)] (a|an) {any_occupation:occupation} {sheet_part:skills+}|(give (him|her)|(he|she) (has|wears|gets)|with|in) <gear>)"]
      - requires_context: {when: [after_attack, during_attack]}
        rare:
          - "[<second_thought>] {hero:stand_in} [<tries_to>] [(<pulls_clear>|<guards> <ward>) and] (<guards_now>|<pulls_clear>) [(and|to) <guards_now>] [instead|with <their> shield] [(he|she) (has|is got|has got|is using) guard]"
          - "[<second_thought>] ((it|that) [only] does|({who:_}|he|she|it|they) (only (takes|take|took|loses|lost)|should only [have] (take[n]|lose|lost))) [only|just] {1..12:dealt} [hit[s]]"
          - "[<second_thought>] (make|call) (it|that) [only|just] {1..12:dealt} (hit[s] [(on|for) {player:dealt_to}]|on {player:dealt_to}) [not {small:_}]"
          - "<second_thought> {hero:stand_in} [<tries_to>|was|should be] <guards> [<ward>] {true:keeps_guarding} [instead]"
          - "{hero:stand_in} [<tries_to>] <guards> [<ward>] (from|against|on|for) (that|it|that (one|attack|blow|hit|charge|swing|bite|shot))"
          - "[<second_thought>] {hero:stand_in} (steps|jumps) in (for|on) that [one|attack|blow|hit]"
          - "[<second_thought>] ({hero:stand_in} (was guarding <ward>|takes (that one|that|it) <for_the_ward>|(should|would) have ((taken|blocked) <the_blow>|stepped in))|<the_blow> should (go to|have (gone to|hit)) {hero:stand_in} (he|she) (is|was) guarding [<ward>]|(let|can) {hero:stand_in} [still] [(step|jump) in [front] and] (take <the_blow>|<guards_now>))"
        expansion_rules:
          pulls_clear: "(shoves|pushes|pulls) <ward> (aside|clear|out of the way)"
      - requires_context: {when: after_a_roll}
        rare:
          - "[<second_thought>] ((don't count|ignore|skip|forget) the (damage|hits) [(on|for|from) that]|that was [only|just] (sparring|for fun) [no (damage|hits)]) {true:harmless}"
          - "<second_thought> (<a_friend> (was using|used|meant to use) <means>|that was [a] {spell:using+}) [not [<their>|a] ({tool:_}|punch)]"
          - "[<second_thought>] ({foe:_}|it|they) (was|were) {place} [(for|on) that]"
          - "[<second_thought>] ([i|he|she|{hero:_}] <rolled> [a|an] {total:number} on the {death:roller} [for <ward>]|[change|make] [the] {death:roller} [was|to] [a|an] {total:number})"
          - "(shouldn't|doesn't|don't) (he|she|i|{hero:_}) (get|have|add) [<their>|a bonus for] {talent:using+} [skill|bonus]"
          - "[<second_thought>] (you|i|we) (forgot|missed|left out|didn't (add|count)) [to (add|count)] [<their>|the|{whose:_}] (plus {small:extra} (for|from) {reason:_}|{talent:using+} [skill|bonus])"
      - rare: ["<oops> ([{spell_word:_}] (i|he|she) (meant|mean[s]) [a] <spell_meant>|<spell_meant> i (meant|mean))"]
        expansion_rules: {spell_meant: "({spell:using+}|{spell_word:using+})"}
      - requires_context: {when: after_add_foes}
        rare: ["<he> [only] (get[s]|add[s]) <foe_bonus>", "<second_thought> (give <him>|<he> (has|have)) {count:hits} [hit[s]]"]
      - requires_context: {when: during_tend}
        rare: ["(<amount> [<hits>] back|[back] {fully:full}|{all_of_them:full})"]
        lists:
          all_of_them: {values: [{in: "(all [of] (them|it)|everything|full|the lot)", out: true}]}
  answer_text:
    data:
      - requires_context: {when: text}
        rare: ["(<nope> [none|nothing|not yet]|no [special] (ability|abilities|spell[s]|special|magic) [yet]|(he|she|i) (doesn't|don't) (have|get|need) (one|any) [yet]|leave (it|that) (blank|empty))"]
