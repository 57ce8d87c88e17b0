# Rarer wordings of the moves.

intents:
  attack:
    data:
      - rare:
          - "<actor> [both|each] <assails> <defender> [back|right back|off|down]"
          - "[<actor>] ((finish[es]|polishes|picks|cut[s]|knock[s]|strikes) <defender> (off|down|out|over)|takes <defender> (down|out|on))"
          - "<actor> (push[es]|shove[s]|knock[s]|drives) [the] {foe:defender} (back|(into|off|over|down) {scenery:_}|{place:_})"
          - "<lead> <assails> <defender>"
          - "<actor> <handles> <fine_thing> [down|around|back] (at|into|on|onto|against|through|toward[s]|to (attack|hit|strike)) <defender>"
          - "<actor> ((<handles>|{onslaught:_}) [a {scenery:_} of] <fine_thing> [{onslaught:_}] <toward> <mark>|{onslaught:_} <mark> [{onslaught:_}] (with|using) <fine_thing>)"
          - "<lead> [the] {foe:attacker} [<tries_to>] ((<handles>|{onslaught:_}) <fine_thing> [{onslaught:_}] <toward> {hero:defender}|{onslaught:_} {hero:defender} [{onslaught:_}] (with|using) <fine_thing>)"
          - "<actor> [(picks up|grabs|snatches up|rips up) {onslaught:_} and] (<hurls>|swing[s]|slams|smashes) ([<their>] {onslaught:_}|it) [down] (at|into|onto) <defender>"
          - "<lead> [the] {whose:attacker} [{quality:_}] ({held_item:using+}|{tool:using+}) (<assails>|({onslaught:_}|<word_harming>) [a {tool:using+}] <toward>) (<defender>|<mark>)"
          - "<lead> <attacker> ({tool:using+} [on|at] <defender>|(on|at|against|versus) <defender> {tool:using+})"
          - "<lead> ([the] {foe:_} (makes|forces|orders|commands|sets|sends) <attacker>|{hero:attacker} is (forced|made)) ([to] <assails>|on|at|after) <defender>"
          - "<lead> (another {tool:using+} from <attacker>|<attacker> [<tries_to>|takes aim and] {loosing:using} [again|another [one]]) [(at|into) <defender>]"
          - "<lead> <present> [<tries_to>] ((swing[s]|strike[s]|attack[s]|stabs|slashes|hits|fights|lashes) (again|back|out)|goes again|({way_of_attacking:using}|<handles> <fine_thing>) again|retaliates|counterattacks|(takes|has) another (swing|go|shot)|keeps ({way_of_attacking:using}|attacking|swinging|fighting) [away]|presses the attack|(go[es]|aims) for (the|<their>) <body>|(go[es]|wades|charges) in swinging)"
          - "<actor> (<assails> {any_one:defender} [down]|(takes|knocks|picks) {any_one:defender} (down|out|off)|picks off ({any_one:defender}|<defender>))"
          - "<doer> ({reply:defender}|opens|(goes|comes|wades) in) with <fine_thing>"
          - "<actor> (<assails> [at] [the] {whose:defender} <body> [off]|(take[s]|lop[s]) [the] {whose:defender} <body> off)"
          - "<doer> (let[s] <defender> have it|give[s] <defender> a {way_of_attacking:using}|pick[s] <defender> up and (<hurls>|slams) <him> [{place:_}])"
          - "<lead> [the] {foe:attacker} ((speaks|whispers|rasps) (to|at) <defender> (in|with) <their> {tool:using+}|[<tries_to>] {eats:using+} <defender>)"
        lists:
          eats: {values: [{in: "(eat[s]|swallow[s])", out: claws}]}
          loosing: {values: [{in: "(fire[s]|loose[s]|shoots|lets fly)", out: [shot]}]}
  cast_spell:
    data:
      - slots: {manner: odds}
        rare: ["[what are|what's] {whose:attacker} <odds_word> (with|using) [a|<their>] {spell} (against|on|at) [the] {who:targets+}"]
      - rare:
          - "<actor> <casts> <a_spell> [right|straight] (<at>|(in|into) the middle of|on top of|among|upon|toward) <rare_targets> <spell_tail>"
          - "<actor> ((<blasts>|<attacks>|<strikes>) <rare_targets> [off] (with|using) <a_spell>|{spell_verb:spell} <rare_targets> [into {reason:_}]) <spell_tail>"
          - "<lead> {hero:attacker} [<tries_to>] ({blasting:element} <spell_targets>|keeps {blasting:element}|cast[s] (at|on) <spell_targets>)"
          - "<lead> {hero:attacker} [<tries_to>] ((<casts> <a_spell> (at|on|to)|{spell_verb:spell}) {scenery:aimed_at}|{action:_} {scenery:aimed_at} (with|using) <a_spell>)"
          - "<actor> <hurls> {it:spell} at <spell_targets>"
          - "<doer> (breathe[s] [fire|flames] {breath:spell}|{spell_verb:spell} again)"
          - "<lead> ({hero:attacker} <a_spell> [<at>] <spell_targets>|[it's] {whose:attacker} (turn|go) <a_spell> [<at> <spell_targets>])"
          - "<lead> (<attacker> {onslaught:_} <a_spell> [{onslaught:_}]|{whose:attacker} ({spell}|{element}) [{onslaught:_}] <toward>) <rare_targets>"
          - "<lead> <attacker> {onslaught:_} (<rare_targets>|{any_one:targets+}) [{onslaught:_}|have it] (with|using) (<a_spell>|{element})"
          - "<lead> <attacker> (({reply:targets+}|{action:_}) (with|using) <a_spell>|<casts> (<a_spell>|{element}) [of {element:_}] and (<hurls>|sends) it <toward> <rare_targets>)"
          - "<actor> ((cast[s]|uses|tries) ({it:spell} [out]|the same spell)|<casts> (another [one]|one)) [again] [<at> (<rare_targets>|<their_weapon>)]"
          - "<actor> (<casts> [a|some|<their>|a {scenery:_} of] {element} [magic|one|spell] <toward> <rare_targets>|<blasts> <rare_targets> with {element}|(set[s]|light[s]) ([the] {foe:targets+}|{side:targets+}) {alight:element} [with <a_spell>]|{burns:element} <rare_targets>)"
          - "<actor> ((<casts>|(follows up|joins in) with) (<their> (spell|magic)|{newest:spell}) [out] [<at> <rare_targets>]|let[s] <rare_targets> have [it with] <a_spell>|go[es] for the kill with <a_spell>)"
          - "<lead> (<casts> <a_spell> [<at> <spell_targets>]|<a_spell> (from|by) <attacker>|{spell} [the] {foe:targets+}|[another] {spell} <at> <spell_targets>)"
        expansion_rules:
          rare_targets: "(<spell_targets>|[the] {whose:targets+} <body>|({side:targets+}|[all] [the] {who:targets+}) (except [for]|but [not]|apart from|other than) [the] {who:spared+}|[the|a|an|{count}] ({absent:targets+}|{stock_foe:targets+})|all {count} [of] (them {them:targets+}|[the] {foe:targets+}))"
        lists:
          burns: {values: [{in: "(burn[s]|torches|roasts|scorches|incinerates|fries)", out: fire}]}
          alight: {values: [{in: "(on fire|alight|ablaze|aflame|up)", out: fire}]}
          blasting: {values: [{in: "(<word_blasting> [away at|at]|bolts|lights up)", out: any}]}
          newest: {values: [{in: "<their> new spell", out: newest}]}
          breath: {values: [{in: "[again]", out: breath}]}
          them: {values: [{in: "[at once]", out: "@all||who"}]}
      - slots: {spell: flaming weapon}
        rare: ["<actor> ((lights [up]|enchants|ignites) <their_weapon> [up]|(sets|makes) <their_weapon> (burn|on fire)) [with <a_spell>]"]
  check:
    data:
      - rare:
          - "<rollers> [<tries_to>] (roll[s]|wants|tries|try) (to see (if|whether) [he|she|they|i|we] [can]|not to) {attempt:using+}"
          - "<lead> (([let's|we'll|(roll|check|i want) to] see|roll [for]|check) (if|whether) <attacker> (can (<deed> [it|{scenery:_}]|{deed:using+})|[can] {noticing:using+} [anything|it|{scenery:_}])|roll (to see|for) (if|whether) <attacker> {attempt:using+})"
          - "<lead> {hero:attacker} ((arm wrestles|races|{bargaining:using+}) {scenery:_}|{delving:using+} {sought:using+} [for {attempt:using+}]|{trailing:using+} [of {sought:_}])"
          - "<rollers> ([<tries_to>] {seeking:using+}|(<tries>|rolls to) ({noticing:using+}|avoid|detect)) [an|a|any] {quarry:using+}"
          - "<lead> <attacker> (<tries> (remember|recall) {reason:_}|(has|have) a (go|crack) at the {picked:using+})"
          - "<lead> ((<have>|i need) [both] <attacker> <each_one> [to] (roll|make <a_check>)|(give <attacker>|<attacker> give me) <a_check>|can i (get|have) <a_check> [from <attacker>]) <for_a_deed>"
          - "<lead> <attacker> ([<tries_to>] {pocketing:using+} ({whose:defender}|{scenery:_}) (pocket[s]|purse)|<tries> ({pocketing:using+} ({whose:defender} {goods:_}|[a|some] ({goods:_}|{scenery:_}) (from|off) <defender>)|{noticing:using+} <defender>))"
          - "<rollers> (<tries>|(roll[s]|(need[s]|has|have) to roll|make[s] a (roll|check)) (to|for)) ((<by_what> [{deed:using+}]|{deed:using+}|{finding:using+} {deed:using+}) [(past|from|by|up on|on|with|to|away from|around|behind) <defender> [{scenery:_}]]|<deed> <defender> [{scenery:_}])"
          - "<rollers> ([<tries_to>] {feat:using}|<tries_to> {handling:using+}) [up|over|across|down|through] it [open|down|up]"
          - "<rollers> (rolls against|<tries> (resist|see through)) ({whose:defender}|{absent:defender}) {wile:defender_using+}"
          - "<doer> [starts] ({feat:using}|{social:using}) ([past|from|by|up on|around] <defender>|behind {foe:defender}) [(to|about|that|into) {reason:_}|into handing over <their> {goods:_}]"
          - "<rollers> [<tries_to>] (make[s]|does|needs|roll[s]) <a_check> (<for_a_deed>|for that)"
          - "<lead> <attacker> (both|all|each) [<tries_to>] ({feat:using} [<somewhere>]|roll)"
          - "<lead> [<i_want>] [roll|make|do|give me|(i|we) need] [a|an] <how_hard> [<by_what>] (check|test|roll) (for|from) <attacker> [<for_a_deed>|{talent:using+}|{knack:using+}]"
          - "<lead> ({hero:attacker} and <defender> (arm wrestle|wrestle|race|compete|play (dice|cards|chess)|have <a_contest>|roll (off|against each other)) [(for|over|to|at|in) {reason:_}]|<attacker> challenges <defender> to <a_contest>)"
          - "<doer> ({talking:using+} <defender> ((into|out of) {reason:_}|down|round|around|over)|(tells|orders|(yells|shouts) at) <defender> to {reason:_} roll for it|catch <defender> (in a|out in a) {wile:defender_using+})"
          - "<doer> ((makes|buries|bury) <defender> (fill (in|out) [some]|in|with) {paper:using+}|(demands|wants) {paper:using+} from <defender>)"
          - "<doer> (use[s]|tries) <their> {other_skill:using+} [skill] ((on|against) ([the] {foe:defender}|{hero:_}|{scenery:_})|to {attempt:_})"
          - "<lead> {hero:attacker} ((<tries>|rolls to) <first_aid>|(tries|attempts) {physic:using+} on {hero:_}|(makes|rolls) a {physic:using+} <check> (for|on) {hero:_}|<first_aid> (roll for it|(with|using) <their> {physic:_} [skill]))"
          - "{hero:attacker} {deed:using+} [to it] ([let's] roll for (it|that)|(give me|make|that's|that needs) a (roll|check)|(that's|it's) a {difficulty:defender_bonus} (one|roll|check))"
        expansion_rules:
          a_check: "(a|an) <how_hard> [<by_what>] <check>"
          for_a_deed: "[(to|for) (<deed> [{scenery:_}]|{deed:using+})]"
          a_contest: "(a race|an arm wrestle|(a|an) [{deed:using+}] (contest|match|competition))"
        lists:
          physic: {values: [{in: "(healing|first aid|medicine)", out: heal}]}
          finding: {values: [{in: "(find[s]|follow|look for)", out: search}]}
          bargaining: {values: [{in: <haggles>, out: null}]}
          handling: {values: [{in: "(<strives>|<leaps>|open|smash|kick|bash|read|pick|cross|move|push|pull|catch|fix)", out: null}]}
          seeking: {values: [{in: "(look[s]|check[s]|search[es]) [the {scenery:_}] for", out: search}]}
          noticing: {values: [{in: "(notice[s]|spot[s]|hear[s]|see[s]|find[s])", out: notice}]}
          delving:
            values:
              - {in: "(searches|listens at|disarms|deciphers|forces [open]|pries open|examines|inspects|investigates|appraises|forages for|kicks (in|down|open))", out: null}
              - {in: "(tracks|hunts for)", out: track}
          trailing: {values: [{in: "(follows|reads) the (tracks|trail)", out: track}]}
          quarry: {values: [{in: "(ambush|trap[s]|track[s]|footprints|clues|treasure|secret door[s]|way {scenery:_})", out: null}]}
          picked: {values: [lock]}
          talking: {values: [{in: "(talk[s]|argue[s]|win[s]|bring|coax|calm|sweet talk)", out: persuade}]}
          pocketing: {values: [{in: "(pick[s]|steal[s]|cut[s]|lift[s]|snatch|swipe)", out: steal}]}
          paper: {values: [{in: "(forms|paperwork|a form|a permit|papers|red tape)", out: paperwork}]}
  ask_first:
    data:
      - slots: {meant: attack, question: "Is that an attack?"}
        rare:
          - "<present> (charge[s]|wade[s]) in"
          - "{hero:attacker} {action:_} [the] {foe:defender}"
          - "[the] {foe:attacker} ({action:_}|(wails|shrieks|screeches) at) {hero:defender}"
          - "{hero:attacker} <word_harming> (his|her|my) (<body>|hand)"
      # A bare name gives the initiative. These outbid it and then fit nothing, which leaves them to `likewise`.
      - slots: {meant: give_initiative, question: ""}
        requires_context: {when: [after_attack, after_cast_spell]}
        rare: ["((then|and [then]) <hero>|<hero> (too|as well))"]
      - slots: {meant: check, question: ""}
        rare:
          - "{hero:attacker} [<tries_to>] {doing:using+}"
          - "{hero:attacker} [<tries_to>] (read[s]|studies|remember|recall|calms|argues|pleads|look[s] for|{aiming:using+}) {deed:using+}"
        lists: {doing: {wildcard: true, kind: deed}, aiming: {values: [{in: "shoot[s] at", out: bow}]}}
      - slots: {meant: check, question: "Is that a roll?"}
        rare: ["{hero:attacker} {action:_} (with|past) [the] {foe:defender}"]
      - slots: {meant: aid, question: "Plus one on the next roll, for the help?"}
        rare: ["{hero:_} <helping> [with {scenery:_}]"]
      - slots: {meant: fell, question: "Down, with no roll?"}
        rare: ["{hero:_} (kills|slays) <some_foes>"]
  guard:
    data:
      - rare:
          - "<hero_would> ({action:_} [<self>] ((in front of|between ({deed:_}|{foe:_}) and) {hero:defender}|between {hero:defender} and ({deed:_}|{foe:_})) [to <guards> <ward>]|(switches|moves|shifts) <their> guard to {hero:defender}|(raises|holds) <their> shield (over|in front of) {hero:defender}|(stands|stays|sticks|moves|gets) (in front of|next to|close to|by) {hero:defender} to <guards> (him|her|them)|keep[s] {hero:defender} (safe|covered|behind (him|her))|(has|has got|watches) {whose:defender} back|look[s] (after|out for) {hero:defender})"
          - "<hero> [<tries_to>|switches to|goes back to] <guards> {hero:defender} [instead [of {hero:_}]|not {hero:_}|(from|against) {foe:_}|with <their> (body|life|shield)|[for] (this|the [rest of the]) fight]"
          - "{hero:defender} (hides|gets|ducks|stays|shelters|takes cover) behind (<hero>|<whose> shield)"
  aid:
    data:
      - metadata: {example: Give Boris plus one on his next roll}
        sentences: ["give <hero> plus {small:bonus} on <their> next roll"]
        rare:
          - "((give <who>|<who> (get[s]|has|have|is at|takes)) <a_bonus> (on|for|to) (<their>|the)|<a_bonus> (to|on|for) <whose>) next (roll|attack|check|spell|swing|try) [<reason>]"
      - requires_context: {when: after_no_roll}
        metadata: {exact: true}
        rare: ["(give <hero>|<hero> gets) <a_bonus> [<reason>]"]
  add_foes:
    data:
      - metadata: {exact: true}
        rare: ["{count} {absent:kind}"]
      - slots: {ally: true}
        rare:
          - "((we|you|the party|{hero:_}) (hire[s]|recruit[s])|[the] <a_stranger> (lends|gives) (us|you|them|the party)) <some> {kind}"
          - "<some> {absent:kind} ((join[s]|(come[s]|travel[s]) [along] with) <you>|<word_moving> <along> <as_allies>)"
          - "([<add>] <some> (friendly|allied|loyal) {kind} [<arrives>]|<add> <some> {kind} [<foe_stats>] <as_allies>)"
      - rare: ["((<add>|put) ({count} of|{one:count}) {those:kind}|({count} of|{one:count}) {those:kind} (<arrives>|<goes_by>))"]
      - requires_context: {when: just_explain_kind}
        slots: {kind: "@same||foe"}
        rare: ["((<add>|put) {count} [of them|(in|on|at) {scenery:_}]|{count} ([of them] (<arrives>|<goes_by>)|of those)|(bring|put|send) <him> in|add <him>)"]
      - slots: {in_all: true}
        rare: ["([no] actually there are {count} {foe:kind}|[<second_thought>] make (it|that) [only|just] {count} {foe:kind}|there are only {count} {foe:kind} left)"]
      - requires_context: {when: after_add_foes}
        slots: {in_all: true}
        rare: ["<second_thought> [i (meant|mean|said)] [only|just] {count} {foe:kind}"]
      - requires_context: {when: after_add_foes}
        rare: ["(and|plus|also|with) <some> {kind}"]
      - rare:
          - "[<add>] <some> ({kind}|{any_kind:kind}) (and|with|led by|plus) (their|a|the) {leader} [<arrives>|attack|<goes_by>]"
          - "(<some>|some|more|<band> [{count}]) {kind} [<a_name>|<named>] <arrives> [<foe_stats>]"
          - "{count} [more] {any_kind:kind} (appear|arrive|attack|(show|turn) up|burst in)"
          - "(the|<their> [pet|tame|own]) {absent:kind} <arrives>"
          - "{absent:kind} (returns|comes back|is back|reappears)"
          - "(<word_prepositions>|<word_moving>|<word_particles>) [{action:_}|of {scenery:_}] (come[s]|is|are|<word_moving>|<word_arriving>) <so_many_foes> {absent:kind} [<a_name>] [<foe_stats>]"
          - "((there|(waiting|lurking|standing|sitting) [inside|there]) (is|are) [{scenery:_} with]|{scenery:_} (has|holds|contains)|(you|we) see|[you|we] (find|meet|encounter|spot|run into|come across)|({scenery:_}|he|she) (turns out to be|is really)|treat (it|him|her|them) as) <so_many_foes> {kind} [[{scenery:_}] (called|named) {person_name:name}|<a_name>] [<busy>]"
          - "((we|you|the party) [are] (notice|(surrounded|jumped|stopped|followed|confronted) by|disturb|wake [up]|stumble (on|upon|across))|set up|(the {deed:_}|[the] {foe:_}) (summons|raises|calls [in|up]|releases)) <some> {kind} [<foe_stats>]"
          - "({count} {absent:kind} (at|in|on|by) {scenery:_}|<some> {absent:kind} (hauls|drags|heaves) itself <along>)"
          - "[<add>|along with|with|led by] (<a_leader>|new {leader:kind}) [is] [<a_name>] [<arrives> [<a_name>]] [(a|an) {kind:_} [{leader:_}]] <foe_stats>"
          - "({proper_name:name} the {kind} <arrives>|([{new_name:name}] the|<their>) {any_kind:kind} <arrives> <foe_stats>|<some> {any_kind:kind} <foe_stats> <arrives>)"
          - "<so_many_foes> {absent:kind} [<a_name>] (<goes_by>|(is|are) {scenery:_}|{onslaught:_} and (bar[s]|block[s]) {scenery:_})"
          - "([add] ({count}|{another:count}) more [<arrives>] {same_kind:kind}|{count} more {kind}|({count} more|{another:count}) {kind} <goes_by>)"
          - "[<add>] [<some>|the] {any_kind:kind} [(in|on|at) {scenery:_}] <named> ([<arrives>] <foe_stats>|<foe_stats> <arrives>)"
          - "<add> ((a|an) {any_kind:kind} <named>|(<band> [{count}]|more|a few) {kind})"
        expansion_rules:
          busy: "(waiting|asleep|sleeping|lurking|hiding|feeding|eating|playing|sitting|standing|blocking|guarding|on guard|camped) [{scenery:_}|for (you|us)]"
        lists:
          same_kind: {values: [{in: "[of them]", out: "@they||foe"}]}
  remove:
    data:
      - rare:
          - "<the_foe> ((is|are) (gone|out of the (fight|game))|(isn't|aren't) here <anymore> [<he> (stayed|left|went) [{scenery:_}]])"
          - "(we|i|you|{hero:_}) (let[s] <the_foe> go|leave[s] <the_foe> behind|(capture[s]|(tie[s]|lock[s]) up) <the_foe>|(tie[s]|lock[s]) <the_foe> up [and <word_handling> <ward> {scenery:_}]|take[s] <some_foes> (prisoner|captive)|(is|are|am) (done|finished) with <the_foe>)"
          - "<the_foe> (drop[s]|throw[s] down) <their> {scenery:_} and (run[s] [for it|away|off]|flee[s]|surrender[s]|give[s] up)"
          - "drop <the_foe>"
          - "take <the_foe> (away|(off|out of) the (board|table|list|game|scene)|out of play)"
          - "<the_foe> ((is|are|get[s]) (captured|tied up|taken prisoner|(swept|washed) away|banished|driven off))"
  give_initiative:
    data:
      - requires_context: {when: [after_attack, after_cast_spell]}
        slots: {is_picked: true}
        rare: ["{player:who} [next]", "<a_friend> (pass[es]|hands|gives) it [over] to <hero>"]
      - rare:
          - "[the] {absent:who} ((go[es]|act[s]) first|(has|have|get[s]) [the] <initiative>)"
          - "<a_friend> (pick[s]|choose[s]|(pass[es]|hands|gives the next (go|turn)) [over|off] to|nominates|tags [in]) <hero> [to go] [next]"
          - "let <hero> (have a (turn|go)|go next)"
          - "<who> (keep[s]|(has|have) got|<word_getting>|grabs|steals|regains) [the] <initiative> [back]"
          - "([it's] (<whose>|{side:who}) (turn|go|move) [next]|<who> up next|((over|back) to [you]|next [up] is) <anybody>|<who> (is|are) up)"
          - "<anybody> (<gets> ((the (drop|jump) on) <onlookers>|a surprise round|surprise|the upper hand)|want[s] to go first|surprise[s] <onlookers>)"
          - "({us:who} (surprise[s]|get[s] the (drop|jump) on) [the] {foe:_}|[the] {foe:_} (is|are) {caught_out:who})"
  end_fight:
    data:
      - rare:
          - "(that's|that ends|that was) ([the|that] (fight|battle|encounter|combat) [done|over|won|finished]|it for (the|this) (fight|battle))"
          - "((remove|clear) [all] the (enemies|opponents|monsters)|we (won|win)|fights over|victory|combat over|(we|you|the party|everyone|everybody) [all] ((run[s]|get[s]) away|flee[s]|retreat[s]|escape|make a run for it)) [from the (fight|battle)]"
          - "((we are|we're) (done|finished) (fighting|with (that|this) (fight|battle))|no more fighting|the fighting (stops|ends|is over)|[let's] call the fight [there]|clear the (board|table|field))"
  wound:
    data:
      - rare:
          - "<lead> <targets> [{each}|both|all] <suffers> (<amount> [more|extra]|another) [<hits>] [{each}] (from|because of|thanks to) [the] ({element:_}|{who:_}|{spell:_}|{whose:_} {spell:_})"
          - "<lead> ([the|a|<their>|that] ({deed:_}|sunlight|{element:_})|that|it) ((does|deals|inflicts) <amount> [more] <hits> (to|on) <targets>|(gives|deals|costs) <targets> <amount> [more] <hits>|(<word_harming>|<word_blasting>|burns|catches|gets|(fall[s]|lands|drops|comes down) on) <targets> for <amount> [<hits>])"
          - "<lead> {who:_} (<word_harming>|<word_blasting>) <targets> for <amount> [<hits>]"
          - "<lead> (<amount> [more] <hits> [{each}] (for|to|on) <targets>|<targets> (<amount> [more] (hit[s]|damage)|(is|are|get[s]) (<word_harming_past>|stung|burned) [by {deed:_}] (for <amount> [<hits>]|<amount> <hits>)) [{each}])"
  heal:
    data:
      - rare: ["{hero:targets+} (gets|get|takes) {small:amount} back"]
      - rare:
          - "<lead> <targets> <each_one> [<tries_to>] (<word_healing> [back|up]|(get[s]|gains) back) [for|by] <amount> [<hits>]"
          - "<lead> ([give] <targets>|let <targets> have) <amount> [<hits>] (back [each]|each back)"
          - "<lead> [{hero:_}|i|he|she|it|that|[the|a] {deed:_}] (<heals>|<word_healing>) <targets> [up] ([for|by] <amount> [<hits>] [each]|{fully:full}|(give (him|her)|let (him|her) have|(he|she) gets) [back] <amount> [<hits>] [back])"
          - "<lead> (((patch|fix) <targets> up|<targets> should be) {fully:full}|<targets> get[s] <amount> [<hits>] back (from|for|thanks to) ({scenery:_}|[the|a] (bandage[s]|rest)))"
  set_hits:
    data:
      - rare:
          - "[{hero:_}] (<heals>|bring|take|drop|knock|put|set) <who> [back] ([up|down] to|on|at) {small:hits} [<hits>]"
          - "<who> ((heals|recovers|goes|drops|falls|is|am|gets) [back] [up|down] to|should [only] be (on|at)) {small:hits} [<hits>]"
          - "<who> ((has|is) [only] got|(gets|is) back up with) {small:hits} <hits> [left]"
  stop_bleeding:
    data:
      - rare:
          - "[<a_friend>|we] [<tries_to>] [(<word_handling>|tie[s]|applies|apply|gets|wraps|use[s]) [on] a] tourniquet [[on|to|around|round|for] (<hero>|<stump>)]"
          - "[<a_friend>|we] [<tries_to>] (cauterize[s]|cauterise[s]|stop[s]|staunches|stanches|sears|tie[s] off) <stump> [with (fire|a torch|a tourniquet|<their> belt|[a] {spell:_})]"
        expansion_rules: {stump: "(<whose>|the) (wound|bleeding|stump|leg|arm)"}
  join_party:
    data:
      - rare: ["([the] {absent:who} join[s] (the party|us|our side)|<the_foe> (are (on (our|your) side|with <you>|friendly|[our] allies)|fight[s] (for|alongside) (us|you)|help[s] (us|you) [fight {foe:_}]))"]
  new_hero:
    data:
      - rare:
          - "(<a_new_one>|add|make|create|<plays>|{person_name:person} [is] (rolling up|making|rolls up|makes)|i'm) (a|an) ({trade:occupation}|{any_occupation:occupation}) <named> <background>"
          - "(<a_new_one> [joins [us]] [for {person_name:person}] [[(he|she) is] (called|named)|<their> name is]|add|make|create|meet|<plays>) {new_name:name} [to the party|as a [new] (character|player)] (<a_trade> <background>|{sheet_part:skills+} <a_trade> <background>)"
          - "<a_new_one> [called|named|<their> name is] {person_name:name} <background>"
          - "<a_new_one> {proper_name:name} {any_occupation:occupation} <skill> <background>"
          - "{person_name:name} (<a_trade> (joins|is joining) [us|the party]|(joins|is joining) [us|the party] [<tonight>] <a_trade>) <background>"
          - "[({person_name:person}|he|she) is] {person_name:name} <a_trade> {sheet_part:skills+}"
          - "(<a_new_one> [<tonight>]|[<i_want>] (make|create|roll up) [some|our|new] characters)"
        expansion_rules:
          a_new_one: "(<new_one>|[our|the|add a] (second|third|fourth|next|last) (character|player) [is]|[<i_want>] (make|add) a (helper|sidekick|companion)|[add|make|{person_name:person} (is making|would like|wants)] [a] new (character|pc|guy|girl|party member|companion)|we (have|have got) a new (player|character)|[let's] make {owner_name:_} character)"
          plays: "(({person_name:person}|my {scenery:_}) [[is] joining [us] [<tonight>] [and] [he|she]] (is playing|plays|will play|is going to (play|be)|as)|(i'm|(he|she) is) playing|(<their>|{owner_name:_}) [new] character is)"
        lists:
          owner_name: {wildcard: true, kind: owner}
  learn:
    data:
      - rare:
          - "([the|a|an] (<a_stranger>|{hero:_}|he|she) [<tries_to>] (teach[es]|grants|shows)|teach) (<hero> [how to [cast]] <a_lesson>|<a_lesson> to <hero>)"
          - "(<hero> (<learns>|<gains>|want[s]|would rather have)|(give|teach) <hero>) (<known>|{it:talent}) (instead of|[rather] than|in place of) ({talent:replaces}|{spell:replaces}|{book_ability:replaces})"
          - "<hero> (<learns>|<gains>|picks|chooses) the <known> feat"
          - "<hero> <learns> <known> from [a (scroll|book) (in|from)] [the] ({whose:_} {scenery:_}|{owner_name:_} {scenery:_}|{foe:_})"
          - "<hero> ((<learns>|has learned) {it:talent} [spell] [from it]|[<tries_to>] <learns> a [new] spell [and] [he|she] (picks|chooses|takes) <known>)"
          - "[i (reckon|think|would say)] <hero> (add[s] <known> to <their> (spells|sheet|spellbook|abilities)|(trains in|is [now] (skilled|trained) (in|at)) {any_skill:skill}|is (now|also) good at {known_skill:skill}|(learns|knows) [how] to {craft:skill}|([has|is] earned|has picked up|takes|took) <known> [as <their> reward])"
          - "((give <hero>|<hero> (gains|gets|picks up)|<whose> new skill is) {known_skill:skill}|add {known_skill:skill} to <whose> (skills|sheet)|<whose> (reward|new spell) is <known> [spell]|make <hero> {book_ability:talent})"
        expansion_rules:
          a_lesson: "[the|<their>] [spell] (<known>|{it:talent}|{known_skill:skill}) [spell]"
      - requires_context: {when: just_explain_spell}
        rare: ["(<hero_would> (<gains>|picks|chooses|wants) {it:talent} [spell] [as <their> reward]|(give|add) {it:talent} to (<hero>|<whose> (sheet|spells))|give <hero> {it:talent})"]
  edit_hero:
    data:
      - rare:
          - "<hero> (is in|has got|is got) [some|a suit of] <gear> [on]"
          - "<hero> (([is] (really|actually)|is (now|meant to be|supposed to be)|should be) (a|an) {trade:occupation} [not (a|an) {trade:_}]|is (a|an) {trade:occupation} (now|not (a|an) {trade:_})|(gets|climbs) out of <their> {no_armor:armor})"
          - "((change|set|make) <whose> skill [to]|<whose> skill (should be|is (really|actually))) {any_skill:skill}"
      - requires_context: {when: [after_new_hero, after_edit_hero]}
        slots: {who: "@same||hero"}
        rare: ["((with|in|wearing|plus) <gear>|<armor> [<a_shield>]|a {has_shield:shield})"]
  set_place:
    data:
      - sentences: ["[the] {placed:who} (is|are) {place}"]
        rare:
          - "[the] {placed:who} ((is|are|get[s]) [stuck|bogged down|knee deep|<word_moving>]|<word_moving>|changes|shifts|climbs) <along> <in_a_place>"
          - "({hero:_}|we|i|he|she|they) (lure[s]|lead[s]|drive[s]|draw[s]|chase[s]|drag[s]) [the] {placed:who} <along> <in_a_place>"
      - slots: {at_home: false}
        rare: ["<the_foe> (<without_a_bonus>|(has|have|get[s]) no bonus) (here|there|any more|anymore|from now on|for the rest of the fight|(on|in) {scenery:_})"]
      - requires_context: {when: after_no_roll}
        slots: {at_home: false}
        rare: ["<the_foe> lose[s] <their> bonus"]
      - slots: {at_home: true}
        rare: ["<the_foe> <gets> <their> bonus back"]
  rest:
    data:
      - metadata: {example: We rest for the night}
        sentences: ["we rest for the night"]
        rare: ["(<a_night_passes>|<time_passes>|<us> (rest[s]|sleep at {scenery:_}|(crash|go to (sleep|bed)|(take|get|rent|book) (a room|rooms)) [{scenery:_}] (<the_night>|and sleep|for <a_while>)|(<rests_up>|lay up|lodge) (<lodging> (for <a_while>|<the_night>)|for <a_while> <lodging>)|(travel|march|ride|sail|walk) [{scenery:_}] for <a_while>|[(camp[s]|make[s] camp) and] (get[s]|have|has) a [good|full] nights (sleep|rest)|call it a night and (sleep|make camp|turn in))|after <a_while> (of rest|resting)|it's [a] <a_while> (ride|walk|march|journey|trip) [{scenery:_}]|the sun (comes up|rises)|the night (passes|goes by) [without incident]|long rest|overnight [at {scenery:_}]|<a_while> (downtime|[of] (bed rest|recovery)))"]
        expansion_rules: {lodging: "(at|in|with) [{absent:_}] {scenery:_}"}
      - slots: {weeks: 1}
        sentences: ["a week passes"]
  fell:
    data:
      - metadata: {exact: true}
        rare: ["<the_foe> (is|are) (finished|done for|slain|out cold|knocked out)", "mark <the_foe> [as] (dead|down)"]
  edit_kind:
    data:
      - rare:
          - "([the] {foe:kind} (is|are|get[s]|has|have) [at] <foe_bonus> (from now on|for the rest of the fight)|(make|bump|nerf) [the] {foe:kind} [up|down] [to] <foe_stats>)"
  rename:
    data:
      - rare: ["(<the_foe> is <named>|{proper_name:name} is <the_foe>)"]
      - requires_context: {when: after_add_foes}
        rare: ["call <who> {new_name:name}"]
  mend_bones:
    data:
      - rare: ["([the {deed:_}] (<heals>|fix[es]|set[s]|remove) <whose> [broken] {limb:_}|<whose> {limb:_} isn't broken <anymore>)"]
      - slots: {regrows: true}
        rare: ["(<hero> (gets <their> {limb:_} back|regrows <their> {limb:_})|<whose> {limb:_} (grows back|regrows))"]
