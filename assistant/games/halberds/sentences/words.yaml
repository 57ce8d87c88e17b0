# Words that Just Halberds' sentences share.
verbs:
  attacks:
    - attack|hit|fight|engage|assault|rush|mob|swarm|counterattack|retaliate
    - go (for|after|at)
    - come|rush|lash|hit|fight|run [out|back] at
    - hit|strike|fight back against
    - turn|fall|close [in] on
    - gang up on
    - pile (on|onto|into)
    - lay|tear|wade into
    - take|have a (go|crack) at
    - make|roll|launch an attack (on|at|against)
  strikes:
    - strike|smash|bash|club|whack|wallop|smack|clobber|smite|batter|pummel|thump|bludgeon|belt|clout|crush|slam|pound|swipe
    - swing|strike|lunge|jab|swipe [out|back] at
    - slam|smash into
    - take|have a (swing|swipe|whack) at
  cuts: [stab|slash|chop|cut|slice|hack|thrust|cleave|skewer|impale|behead|spear, "hack|slash|stab|thrust|chop|cut [out|back] at", take|have a (stab|slash) at]
  mauls: [bite|claw|maul|gore|trample|stomp|savage, snap|claw at, stomp|pounce on]
  wields: [swing|thrust|use|drive|stab|raise|draw|bring|aim|jab|slash]
  hurls: [throw|hurl|fire|shoot|loose]
  punches: [punch|kick|box|slap|headbutt|elbow|sock|deck|slug|uppercut|knee, throw a punch at, swing a fist at]
  grapples: [grapple|wrestle|tackle|grab]
  shoots: [shoot|snipe, shoot|fire|aim at, take a shot at]
  charges: [charge, charge (at|into), come charging at]
  jumps: [jump, "jump|leap|hop (at|on|onto)"]
  ambushes: [ambush]
  curses: [curse|hex]
  breathes: ["breathe [fire|flames] (on|at|over)"]
  arrives: ["appear|arrive|approach|emerge|enter [the (fight|room|battle|scene)]", show|turn|pop up, "join [in|the (fight|battle|fray)]", "come|burst|rush|walk|wander|charge|run|step|crawl|climb|fly|swoop|stumble|lumber|storm|march|ride|pour|creep|shamble|stride|drop|barge|crash (in|along|out|down|through|up|into view|round the corner|around the corner)", "jump|leap|spring out", rise, "stand in the way", "block the (way|road|path|door)"]
  flees: ["flee|retreat|escape|surrender|withdraw|scatter|leave|vanish|disappear [the (fight|battle|scene)]", "run|get|fly|back|walk|go (away|off) [screaming]", give up, run for it, leg it, bolt|scarper|yield, turn tail, make a run for it]

expansion_rules:
  assails: "(<attacks>|{way_of_attacking:using})"
  handles: "(<wields>|{throwing:using})"
  present: "[the|{alone}|the remaining|all the] {who:attacker}"
  attacker: "(<present>|<rare_attacker>)"
  defender: "([the|the remaining|{singly}] {who:defender}|<rare_defender>)"
  hero: "{hero:who}"
  targets: "([the|an|a|one of the] {who:targets+}|both {hero:targets+}|{side:targets+})"
  hits: "(hit|hits|damage|wound|wounds|heart|hearts|hit (point|points)|(point|points) [of damage]|health)"
  wounds: <hits>
  harm: "(damage|wound|wounds|(point|points|hit|hits) of damage)"
  vigor: <hits>
  condition: "(health|hits|status|condition|hit points)"
  fallen: "(dead|down|up|standing)"
  anybody: "(<who>|{side:who})"
  thing: "[<their>|a|an|the] ({talent:using+}|{tool:using+}) [skill|ability]"
  arm: "[<their>|a|an|the] {tool:using+}"
  using: "((with|using|by) <thing> [and <thing>]|as (a|an) {talent:using+}|{unarmed:using+})"
  bonus: "(plus {small:bonus}|bonus of {small:bonus}|minus {small:-bonus}|{no_bonus:bonus})"
  defender_bonus: "(plus {small:defender_bonus}|minus {small:-defender_bonus}|{no_bonus:defender_bonus})"
  player_bonus: "(plus {small:player_bonus}|minus {small:-player_bonus}|{no_bonus:player_bonus})"
  referee_bonus: "(plus {small:referee_bonus}|minus {small:-referee_bonus}|{no_bonus:referee_bonus})"
  referee: "([the] {foe:_}|they|it|[the] (referee|gm|ref)|me)"
  adds: "[only] (gets|get|has|have|at|adds|add|is at|are at|is|are|with) [only]"
  bonuses: "[[at|with|with a|adding] <bonus> [bonus]|[but] (i|{hero:_}) [only] [gets|get|has|have|is|am] [at] <player_bonus>] [(against|versus|to) [a|their|difficulty] (<defender_bonus>|{zero:defender_bonus})|difficulty <defender_bonus>|[but] (<referee> <adds>|(i'm|i am) rolling [at|with]|i (add|get|have)) <referee_bonus>|<referee_bonus> for <referee>]"
  rolled: "(rolled|got|rolls|gets|roll|threw)"
  player_dice: "(((i|we|{hero:thrower}) <rolled>|my [roll|dice] [is|are]) [a|an] {two_dice:player_called} [on the dice]|[a|an] {two_dice:player_called} [on the dice] for (me|{hero:thrower}))"
  rare_called: "([the] {foe:_} {two_dice:referee_called} [and] {hero:thrower} {two_dice:player_called}|{hero:thrower} {two_dice:player_called} [and] [the] {foe:_} {two_dice:referee_called}|i <rolled> [a|an] {two_dice:referee_called} [and] <heros_dice>|<heros_dice> [and] i <rolled> [a|an] {two_dice:referee_called})"
  heros_dice: "{hero:thrower} (<rolled>|has [got]|is got|had) [a|an] {two_dice:player_called} [on the dice]"
  referee_dice: "(((<referee>|you) <rolled>|(their|its) (roll|dice) [is|are]|theirs [is]) [a|an] {two_dice:referee_called}|[a|an] {two_dice:referee_called} for (<referee>|them))"
  called: "(<rare_called>|<player_dice> [[and] <referee_dice>|(against|versus|to) [their|a|an] {two_dice:referee_called}]|<referee_dice> [[and] <player_dice>]|the (dice|rolls) are [a|an] {two_dice:attack_called} and [a|an] {two_dice:defence_called}|[rolling|dice|rolls] [a|an] {two_dice:attack_called} (against|to|versus) [a|an] {two_dice:defence_called}|(rolling|and rolls|and gets|with a roll of) [a|an] {two_dice:attack_called})"
  each_one: "[both|all|each]"
  by_what: "({talent:using+}|{knack:using+}|<deed>)"
  a_friend: "({hero:_}|i|he|she)"
  an_item: "({held_item:item}|{goods:item})"
  doer: "<lead> <attacker> [<tries_to>]"
  rollers: "<lead> <attacker> <each_one>"
  some_foes: "([the|all the] {foe:who}|({count}|{one:count}) [of the] {foe:who})"
  how_hard: "[{difficulty:defender_bonus}]"
  gear_off: "({no_shield:shield}|{no_armor:armor})"
  a_weapon: "({tool:_}|weapon)"
  hero_would: "<hero> [<tries_to>]"
  their_weapon: "{whose:targets+} <a_weapon>"
  opposed: "[(against|versus) <defender>]"
  named: "(called|named) {new_name:name}"
  he: "(he|she|it|they)"
  him: "(him|her|it|them)"
  gets: "(gets|get|has|have)"
  anymore: "[any more|anymore]"
  you: "(us|you|the party)"
  the_foe: "[the] {foe:who}"
  a_stranger: "({foe:_}|{absent:_}|{deed:_})"
  all_gear_off: "({no_shield:shield} [and [<their>] {no_armor:armor}]|{no_armor:armor} [and [<their>] {no_shield:shield}])"
  helping: "((helps|help|assists|aids|boosts) <hero> [out|up]|(gives|give|lends) <hero> a (boost|hand|leg up))"
  so_many_foes: "(<some>|<band> [{count}])"
  roll_tail: "<bonuses> [<called>|<dice_from>] [{instead:manner}]"

lists:
  undone: {values: [{in: "(attack|bite|blow|punch|shot)", out: attack}, spell, roll]}
  unarmed: {values: [{in: "(bare handed|barehanded|unarmed)", out: fist}]}
  throwing: {values: [{in: <hurls>, out: [missile]}]}
  singly: {values: [{in: "(a|an|one of the|the nearest)", out: true}]}
  alone: {values: [{in: "(a|an)", out: true}]}
  zero: {values: [{in: zero, out: 0}]}
  two_dice: {range: {from: 2, to: 12}}
  no_bonus: {values: [{in: "(no bonus|[plus] nothing)", out: 0}]}
  waived: {values: [{in: "([for|with] no (damage|hits)|without (damage|hits))", out: true}]}
  side:
    values:
      - {in: "(everyone|everybody|the [whole] party|[all] [the] (players|characters)|all of us|we all|we|us)", out: "*"}
      - {in: "([all] the (enemies|enemy|opponents|monsters|foes|bad guys)|all of them|them all|<rare_all_foes>)", out: all opponents}
  tool:
    values:
      - {in: "(sword|blade|longsword|swords|rapier|scimitar|<rare_sword>)", out: sword}
      - {in: "(fist|fists|bare hands|hands)", out: fist}
      - {in: "(bow|arrow|arrows|crossbow|<rare_bow>)", out: bow}
      - {in: "(axe|axes)", out: axe}
      - {in: "(spear|spears|pike|lance|javelin)", out: spear}
      - {in: "(dagger|knife)", out: dagger}
      - halberd
      - {in: "(mace|flail)", out: mace}
      - hammer
      - club
      - staff
      - sling
      - {in: "(claws|teeth|tusks|fangs|horns|tail|rock|torch|<rare_tool>)", out: claws}
      - {in: "[fiery] breath", out: breath}
      - {in: "(snake hair|hair|snakes|gaze)", out: hair}
      - {in: "[soft|dry] voice", out: voice}
      - {in: "(water|<rare_water>)", out: water}
      - size
      - {in: "(paperwork|forms)", out: paperwork}
      - {in: "(stone|stonework)", out: stone}
      - iron
      - {in: "(curse|curses|<rare_curse>)", out: curse}
