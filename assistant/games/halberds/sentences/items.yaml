# Items and gear: finding, handing over, using up and asking after them.

rare_verbs:
  finds: [find|loot|pocket|buy|receive|get|take|grab|gain|keep|collect|claim|steal|acquire|earn|win|snatch|discover|purchase|nab|pack|stash, pick|dig|scoop up]
  hands: [give|hand|pass|toss|lend|throw|offer|slip|pay, hand over]
  parts_with: [lose|drop|sell|break|spend|pay|burn|eat|leave|discard|ditch|snap|destroy, throw|give|toss away, give|use up, get rid of, hand over, leave behind]
  drinks: [drink|quaff|down|use|swig|chug|gulp|swallow|take, knock back, gulp|drink down]

expansion_rules:
  so_many: "([another] {1..9999:count}|{one:count}|{another:count}) [more]"
  item_bonus: "(plus {small:bonus}|minus {small:-bonus})"
  goods: "[<so_many> [of [<their>]]|{1..9999:_} (feet|foot|yards|metres|meters) [of]|the|some|<their>|the {whose:_}] [(coil|length|flask|bottle|vial|set|pair|piece|pouch|bag|sack|chest|purse|quiver) (of|with|containing|holding) [<so_many>]] [<item_bonus>] [{quality}] {goods:item} [pieces|coins] [of {sort}] [each|[it's|which is|that's|that is|worth|with|that gives|it gives [him|her]|at] [a] <item_bonus> [weapon|bonus|item|one|{goods:_}|to (hit|attack[s])]]"
  searching: "(search[es]|loot[s]|open[s]) ({scenery:_}|{foe:_}|{absent:_}) and"
  own_item: "[<so_many> [of]|all [of]] [<their>|the|that] <an_item> [piece[s]|coins]"
  a_potion: "[a|the|<their>|one of (<their>|the)|another] [healing|health] {potion:item} [of healing]"
  healed_by: "([for|to (heal|get|recover)|[and] [he|she|it|that] (heal[s]|get[s]|regain[s]|recover[s]|restores|is|goes)|give (him|her)] [back] (<amount> [<hits>]|{fully:full}) [back])"
  own_gear: "({own_armor:armor} [and [<their>] {has_shield:shield}]|{has_shield:shield} [and [<their>] {own_armor:armor}]|<gear>)"
  a_giver: "({hero:holder}|i|he|she)"
  a_salve: "(a|some) (poultice|salve|ointment)"
  all_gear: "[all] <their> (gear|kit|stuff|equipment)"
  belonging: "[a|an|any|the|<their>] ({it:thing}|{held_item:thing}|{goods:thing}|{spell:thing}|{talent:thing}|{book_ability:thing}|{worn:thing})"

lists:
  quality: {wildcard: true, ends_at: [each, both, finds, got, a, an, the, and, of, with, plus, minus, some, for, to, from, "on", at, in, "off", out, up, down, back, away]}
  sort: {wildcard: true, ends_at: [a, an, the, and, with, plus, minus, for, to, from, "on", at, in, worth, which, each]}
  any_item: {wildcard: true, ends_at: [and, to, "on", in]}
  spent: {values: [arrow, arrows, torch, torches, ration, rations, scroll]}
  that: {values: [it]}
  it_worn: {values: [{in: it, out: armor}]}
  it_held: {values: [{in: it, out: shield}]}
  money: {values: [gold, silver, copper]}
  potion: {values: [{in: "potion[s]", out: potion}]}
  own_armor: {values: [{in: armor, out: own}]}
  worn: {values: [armor, shield, light armor, heavy armor]}
  goods:
    values: [
      sword, longsword, blade, dagger, daggers, knife, axe, mace, hammer, spear, halberd, bow, crossbow, club, staff, sling, wand, arrow, arrows,
      gold, silver, copper, coin, coins, gems, gem, jewel, jewels, ruby, diamond, pearl, potion, potions, ring, rings, amulet, necklace, pendant,
      cloak, boots, gloves, helmet, crown, key, keys, map, scroll, scrolls, book, letter, rope, torch, torches, lantern, lockpicks, ration, rations,
      treasure, purse, bag, horn, orb, idol, charm bracelet, weapon, crystal, talisman, chalice, statue, mirror, horse, herbs, antidote,
      pelt, pelts, hide, furs, tooth, bread, food, wine, ale, water, oil, candle, candles, tent, blanket, bedroll, chain, net, shovel, crowbar, flute, bell,
      {in: "(money|gp)", out: gold},
    ]

intents:
  gain_item:
    data:
      - metadata: {example: Boris finds a magic mace}
        sentences: ["<hero> finds a {stock_item:item}"]
        rare:
          - "(<hero> [will|(is going|decides|wants) to] [<searching>] (<finds>|(is|are) (given|paid|handed|awarded|rewarded with))|(give|pay|award) <hero>|[the] <a_stranger> (<hands>|rewards) <hero> [with]) <goods> [(from|off) [the] ({hero:giver}|{foe:_}|{kind:_}|{deed:_}|{whose:_} (body|corpse|pocket|hand))]"
          - "(we|the party|they|you) [<searching>] (<finds>|(is|are) (given|paid)) <goods> [in it]"
          - "(add|give|write|put|note) [down] <goods> (to|on|in|for) (<hero>|<whose> (sheet|inventory|gear|pack|bag|items))"
          - "(add|write|put) [down] [<so_many>] {any_item:item} (to|on|in) <whose> (inventory|pack|bag|items)"
          - "{hero:giver} [<tries_to>] <hands> (<hero> <goods>|(<goods>|{that:item}) [over|back] to <hero>)"
          - "({hero:_} buy[s] (<hero> <goods>|<goods> for <hero>)|<hero> buy[s] <goods> for {1..9999:price} {money:coin} [pieces|coins])"
          - "[{scenery:_}] there is <goods> [and] <hero> (<finds> it|picks it up)"
      - slots: {who: "@party||hero"}
        rare: ["(we|they|you) (each <finds> <goods>|<finds> <goods> (each|apiece))"]
      - slots: {in_all: true}
        rare: ["<hero> (has|have|carries|is carrying|(has|have) got|owns|starts with|is down to|should have) <goods> [left]", "set <whose> {goods:item} to {1..9999:count}"]
      - requires_context: {when: after_gain_item}
        slots: {giver: "@same||hero"}
        rare: ["(<hero> (takes|keeps|carries) {that:item}|give {that:item} to <hero>) [instead]"]
      - slots: {is_handed: true}
        rare: ["(give|hand|pass) (the <an_item> to <hero>|<hero> the <an_item>)", "<hero> (takes|gets|borrows) (the|{whose:giver}) <an_item>"]
  lose_item:
    data:
      - sentences: ["<hero> loses the {held_item:item}"]
        rare:
          - "<hero_would> <parts_with> <own_item> [(on|for|to) ({deed:_}|[the] {foe:_})]"
          - "<hero> ((pays|gives|hands|bribes) [the] <a_stranger>|(pays|bribes) (him|them)) [with] <own_item>"
          - "<hero> ((uses|lights) <so_many> [of <their>] ({held_item:item}|{spent:item})|used <own_item> cross it off)"
          - "<hero> (doesn't have|no longer has|hasn't got|is out of|has no [more]) <own_item> [any more|anymore|left]"
          - "((cross off|cross out|remove|take away) <whose>|[the] ({foe:_}|{absent:_}) (steals|takes|breaks|destroys) <whose>) <an_item>"
          - "<whose> <an_item> (breaks|snaps|shatters|burns out|(is|are|gets) (gone|lost|stolen|broken|destroyed|used up))"
          - "(remove|take|cross|deduct|subtract|knock) <own_item> [away] (from|off) (<hero>|<whose> (sheet|inventory|pack))"
      - requires_context: {when: after_gain_item}
        rare: ["<hero> ((drops|sells|loses|leaves) {that:item}|(puts|throws) {that:item} (back|away))"]
      - requires_context: {when: after_gain_item}
        slots: {who: "@same||hero"}
        rare: ["(take|cross) {that:item} (off|away) [again]"]
  ask_first:
    data:
      - slots: {meant: gain_item, question: "Keep that on the sheet?"}
        rare: ["<hero> (finds|loots|pockets|buys|picks up) (a|an|some) {deed:item}"]
  tend:
    data:
      - metadata: {example: Boris bandages Mira}
        sentences: ["{hero:_} bandages <hero>"]
        rare:
          - "{hero:_} (heals|patches up|uses <their> herbs on) <hero>"
          - "[<a_friend>|we|the {deed:_}] [will|(wants|is going|goes) to|is] ((bandage[s]|bandaging|(tend[s]|sees) to|tends|treats|binds|dresses|stitches|gives first aid to) [up] (<hero>|<whose> (wound[s]|arm|leg))|(patch[es]|stitches|bandages) <hero> up|(gives <hero> <a_salve>|puts <a_salve> on <hero>)) [<healed_by>]"
          - "<a_giver> (<hands>|feeds) (<hero> <a_potion> <healed_by>|<hero> [a|the|<their>] (healing|health) {potion:item} to drink)"
          - "<a_giver> (feeds <hero> <a_potion>|(pours|uses) <a_potion> (on <hero>|(down|into) <whose> (throat|mouth))) [<healed_by>]"
          - "<hero_would> (<drinks> <a_potion> <healed_by>|(drink[s]|quaffs|downs|uses|swigs|chugs|gulps [down]|knocks back) <a_potion>|(drinks|quaffs|downs) {the_drink:item} [<healed_by>])"
        lists:
          the_drink: {values: [{in: "(it|one [of them])", out: potion}]}
  edit_hero:
    data:
      - rare:
          - "<hero_would> (put[s]|straps|buckles|pulls|gets|picks|takes) ([back] (on|up|into) [<their>|the] <own_gear>|[<their>|the] <own_gear> [back] (on|up)) [again]"
          - "(<hero> (dons|wears|equips) <their> <own_gear>|[{scenery:_}] there is <gear> [and] <hero> (takes it|picks it up|puts it on))"
          - "{hero:giver} <hands> (<hero> (<their>|the) <own_gear>|(<their>|the) <own_gear> [over] to <hero>)"
          - "(<hero> (takes|borrows|gets) {whose:giver} <own_gear>|{hero:giver} leaves <their> <own_gear> with <hero>)"
          - "<hero> ((swaps|trades) [<their>] (armor|{mail:_}|{armor:_} armor) for|upgrades to) (<armor>|{armor})"
          - "<hero> (doesn't have|no longer has|hasn't got|isn't (wearing|carrying|using)|has lost) [<their>|the|a|any] <gear_off> [any more|anymore|on]"
          - "<hero_would> leave[s] [<their>] <all_gear_off> [behind|upstairs]"
  move_gear:
    data:
      - rare: ["<hero_would> (<doffs> <all_gear>|(take[s]|strips|pulls) ((<all_gear>|it all|everything) off|it off [<their>] shield|{it_worn:piece} off)|strips (down|off))"]
      - slots: {is_on: true}
        rare: ["<hero_would> ((put[s]|straps|gets|takes) ((<all_gear>|it all|everything|it) back on|<all_gear> back)|(gears|suits|armors) [back] up|gets (dressed again|back into it))"]
      - slots: {is_on: true, who: "@same||hero"}
        rare: ["(puts (it all|it|everything)|<all_gear>) back on"]
      - requires_context: {when: [after_edit_hero, after_move_gear]}
        rare: ["<hero_would> ((drops|ditches|leaves|sells) {it_held:piece}|(put[s]|sets|throws) {it_held:piece} (back|down|away|aside))"]
      - requires_context: {when: [after_edit_hero, after_move_gear]}
        slots: {is_on: true}
        rare:
          - "<hero_would> (picks {it_held:piece} [back] up|puts {it_worn:piece} on) [again]"
          - "{hero:giver} <hands> ({it_held:piece} [over] to <hero>|<hero> {it_held:piece}) [instead]"
  who_has:
    data:
      - metadata: {example: "Who has the rope?"}
        rare:
          - "(who|which of us|does (anyone|anybody)|do we) [still] (has|have|has got|know[s]|can cast|is (carrying|wearing|holding)|carries|took|got) <belonging>"
          - "(does|has|is) <hero> [still] (have|got|know|carry|carrying|wearing|learned) <belonging> [on|left|yet]"
          - "how (much|many) {goods:thing} [pieces|coins] ((do[es]|has|have|is|are) (<hero>|we|the party) [still] (have|got|carrying)|(is|are) [there]) [left|in total|altogether]"
          - "(what (items|things|stuff|loot|treasure) (do[es]|has|have|is|are) (<hero>|we) (have|got|carry|carrying|found)|(what's in|<tell_me>|list) (<whose>|our|the party's) (inventory|items|pack|bag|loot)|what are we carrying)"
