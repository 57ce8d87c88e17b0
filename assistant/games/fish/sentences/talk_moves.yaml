# Rarer wordings of the moves.

intents:
  bite:
    data:
      - rare:
          - "<lead> <attacker> and <defender> (<bites> (each other|one another)|go (at it|head to head)|(trade|exchange) bites|fight [it out]|lock jaws) {both_bite:defence}"
          - "((get|bite|finish) {victim:defender} [off] {player:attacker}|(<pronoun>|{not_a_player:_}) (set[s]|send[s]|order[s]|tell[s]) <attacker> (on|after|to <bites>) <defender>)"
          - "<lead> [<have>] <attacker> [<apiece>] [<tries_to>] <bites> <defender> [back|right back|in return|for that|off|up|down|whole|in half|to (bits|pieces|shreds)|<self>|in person]"
          - "<lead> [<attacker>] [<tries_to>|<tries>] (<bites> (<defender>|<defenders> <body> [off])|take[s] <defenders> <body> off|(finish[es]|polish[es]) <defender> off [with a bite])"
          - "<lead> ((bite|attack) <defender> with {player:attacker}|<attacker> (rolls|rolled|gets|got) <a_total> (against|to bite) <defender>)"
          - "<lead> <biter> (retaliate[s]|returns the favor|(gets|takes) [<their>] revenge|gets <their> own back|takes it out|(bite[s]|snaps|strikes|fights|hits) back) (at|against|on) <defender>"
          - "<lead> <biter> ((take[s]|has|have|gets|goes in for|goes for|go for) (a|another) [free] (bite|chomp|snap)|chomps|snaps|strikes|lunges|keeps (biting|attacking)|press[es] the attack|(goes|moves) in [for the kill]|goes again)"
          - "<lead> [the] {who:stand_in} [<tries_to>] (protect[s]|shield[s]|defend[s]|guard[s]) <defender> (from|against) <attacker>"
          - "(another|one more) (bite|attack) (from|for|by) <attacker> [(on|at|against) <defender>]"
          - "<lead> <biter> (let[s] <defender> have it|(has|have) <defender> for (lunch|dinner|breakfast)|make[s] <defender> <their> (lunch|dinner)|get[s] <defender> back|give[s] <defender> a [warning|playful] (bite|nip|chomp) [for that])"
      - slots: {manner: odds}
        rare: ["if <attacker> (<bites>|bit|attacked) <defender> what (happens|would happen|would [<their>|the] <odds_word> be|are [<their>|the] <odds_word>)", "[what are|what's] [the] {whose:attacker} <odds_word> (versus|of beating|of (landing|getting) a (bite|hit) on|to (hit|beat)|on) <defender>", "how likely (is|are|am) <attacker> to (<bites>|beat) <defender>"]
  aid:
    data:
      - metadata: {example: Give Pearl two extra dice on her next roll}
        sentences: ["give <who> <more_dice> on <their> next roll"]
        rare:
          - "([i'll] give <who>|<who> (get[s]|has|roll[s])) <dice_more> (<next_roll>|next time) [<reason>]"
          - "({who:_} (distract[s]|lures|dazzles|holds) {who:_} (so|and) <who> get[s] <dice_more>|<who> (inks|squirts [<their>] ink [everywhere]) ([i'll] give <them>|<pronoun> gets) <dice_more> <next_roll>)"
          - "({who:_}|i|he|she) (help[s]|assists|aids|backs up) <who> [out] (give <them>|(he|she|they) get[s]|for|with) <dice_more>"
          - "<who> lose[s] <fewer> <dice_word> <next_roll>"
      - requires_context: {when: after_no_roll}
        rare: ["(give <who>|<who> get[s]) <extra> (extra|bonus) <dice_word> [<reason>]"]
      - slots: {extra: 0}
        rare: ["((take away|cancel|remove|forget) <whose> (extra <dice_word>|bonus [<dice_word>]|penalty)|<who> ((doesn't|don't) get|loses) (the|an|that|<their>|any) (extra|bonus) <dice_word>)"]
  shock:
    data:
      - rare: ["<lead> <biter> <shocks> (everyone|everybody|all) (nearby|around [<them>]|in range) {all_near:targets+}", "<lead> <targets> [both|all] (get[s]|is|are) <shocks_done>"]
        lists:
          all_near: {values: [{in: "[at once]", out: "*"}]}
  task:
    data:
      - rare:
          - "<lead> <who> [<apiece>] <tries> ({acting:attribute} [<deed>]|[{trait:_}] {feat:deed} <done_to>|{trait:using+})"
          - "<lead> <who> [<apiece>] (roll[s]|makes a (roll|check)|make a (roll|check)|needs to roll) (to|for) <deed>"
          - "<lead> <who> [<apiece>] ([<makes>|gets|give me] <a_task> [(to|for) <deed>]|(<makes>|gets) [<their>|a] {pool:attribute} [roll] (to|for) <deed>|{pool:attribute} {count:difficulty})"
          - "<lead> <who> (<apiece> <makes> [a] {pool:attribute} [roll]|give me a {pool:attribute} roll|<makes> a {magic_pool:attribute} roll <gm_dice>|(inks|squirts ink) [and] <bolts>)"
          - "<lead> [<i_want>] [roll|make|do|give me|(i|we) need|it's|that's|(can|could) i (get|have)] (<a_task>|{pool:attribute} (checks|rolls|tests)) ([for|from] <who> [to <deed>]|{all_round:who})"
          - "<lead> <who> {acting:attribute} <deed> <gm_dice>"
          - "<lead> <doer> {doing:deed} {attribute} [<check>] <gm_dice>"
          - "<lead> ((i'll|i|the gm) roll[s] {count:difficulty} <dice_word> against <whose> {attribute}|<who> {acting:attribute} [the] gm rolls {count:difficulty})"
          - "<lead> (let's|roll to) see (if|whether) <who> (can <deed>|notice[s] [<deed>])"
          - "<lead> <doer> {swimming:attribute} (<gm_dice>|{count:difficulty} <dice_word>)"
          - "<lead> (((roll|test) <whose>|<who> roll[s] [<their>]) {magic_pool:attribute}|roll {magic_pool:attribute} for <who>) (<gm_dice>|against (a|an) {difficulty} difficulty)"
        expansion_rules:
          a_task: "[a|an] ({difficulty} {attribute} [<check>|checks|rolls]|{attribute} (check|test|save))"
        lists:
          swimming:
            values:
              - {in: "((swim[s]|struggle[s]|push[es]) against|fight[s]|battle[s]) the (current|tide|flow|storm|waves|whirlpool)", out: swim}
              - {in: "(<runs_for_it>|(sneak[s]|slip[s]) (past|by) [the] ({who:_}|brothers|him|her|them))", out: swim}
  contest:
    data:
      - rare:
          - "<lead> <defender> <bolts> [and|but|with] <who> (<gives_chase>|(right|close) behind [<them>]|[hot] on <their> tail)"
          - "<lead> <who> (<tries> (lose|shake off|catch [up (to|with)]|keep up with|(swim|dart|get) (past|by)|beat)|gives chase to) <defender>"
          - "({scenery:_}|we|they) want[s] a race <who> (against|versus|and) <defender>"
          - "<lead> <who> challenge[s] <defender> to a (race|swim off)"
          - "<lead> <who> (and|versus|against) <defender> (race [each other] [home]|are racing|have a race|in a (race|swim contest)|[both] (roll|use) [their] {pool:attribute} [against each other]|have a {struggle:attribute}) [to {deed:_}]"
          - "(who (gets there first|wins the race) <who> or|{challenger:who} [to {deed:_}]) <defender>"
          - "<lead> <doer> ((sneak[s]|slip[s]) (past|by) <defender>|<races> <defender> to {deed:_})"
          - "<lead> <doer> {doing:_} (<defender> [it's|that's|with] {attribute} <versus> [<their>]|<them> [with] {attribute} <versus> <defenders>) {attribute:defender_attribute}"
          - "<lead> <doer> <bolts> from <defender> [[and|but] <pronoun> <gives_chase>]"
          - "<lead> (<who> <tries> (flee|escape|get away|run away) [[and|but] <defender> <gives_chase>]|{player:who} [<tries_to>] <runs_for_it>)"
        lists: {challenger: {values: [{in: "[i'll] race you", out: "@me||who"}]}}
  roll_again:
    data:
      - slots: {anything: true}
        requires_context: {when: after_contest}
        rare: ["([({who:_}|he|she|i) (want[s]|demand[s]|asks for) a|let's have a] rematch|[they|we] race again)"]
  cast_spell:
    data:
      - rare:
          - "<lead> <caster> <casts> (a|an|the|<their>|another|that|the same) ({effect}|{spell_name:effect}) spell [again] [<cast_on>]"
          - "<lead> <caster> (<casts> <a_spell>|cast[s] [something]|{action:_} ((a|another) spell|(<their>|some|a (bit of|little)) magic)|(call[s]|draws) on <their> magic|(reach[es]|goes) for (the|<their>) (cubes|magic)) [<cast_on>] [(to|for|so that|so|that will|which will|that|of) {purpose:effect}] [from hiding|in secret]"
          - "<lead> <caster> cast[s] ({spell_name:effect}|[a|an] {effect} [<cast_on>])"
          - "([it's] [time for] [the] {whose:caster} (spell|[turn] to cast [a spell])|(spell|magic) time {who:caster})"
          - "<lead> <caster> (roll[s] for a spell|get[s] (the|<their>) cubes out|(turn[s]|resorts) to magic|cast[s] one of <their> own|(magics|conjure[s]) up {spell_name:effect})"
          - "[more magic] i [have] (rolled|threw|thrown) my own cubes {cube_called:cubes+}"
          - "<lead> [the] {who:caster} <tries> {purpose:effect} (with|using|by) [<their>] (magic|a spell)"
  ask_first:
    data:
      - slots: {meant: bite, question: "Is that a bite?"}
        rare:
          - "[the] {who:attacker} [<tries_to>] {onslaught:_} [the] {who:defender}"
          - "[the] {not_a_player:attacker} [<tries_to>] ((sneak[s]|creep[s]|steal[s]) up (on|behind)|jump[s]|surprise[s]) [the] {who:defender}"
        lists: {onslaught: {wildcard: true, kind: action, ends_at: [to, with, past, behind, beside, near, from, by, about]}}
      - slots: {meant: task, question: ""}
        rare: ["<who> ([<tries_to>] {doing:deed} [[the] {who:_} [{doing:_}]]|<tries> <deed>)"]
      - slots: {meant: add_traits, question: "Add that as a Trait?"}
        rare: ["<who> ((<gains>|want[s]|go[es] for) (a|the|some)|find[s]) {a_thing:traits+}"]
        lists: {a_thing: {values: [Treasure, Poison, Shock, Leap, Lunge]}}
      - slots: {meant: meet, question: "Are they in play now?"}
        rare: ["[(we|you) (gather|hear|learn) [that]] there (is|are) [some] {newcomer:who} [<word_prepositions> {scenery:_}]"]
      - slots: {meant: advance, question: "A new die for each player?"}
        rare: ["we advance"]
      - slots: {meant: remove, question: "Out of play?"}
        rare: ["<met> (back[s] (off|away)|<travels> {way:_})"]
      - slots: {meant: task, question: "Is that a roll?"}
        rare: ["<doer> (hide[s]|sneak[s]|squeezes|search[es]|wriggles|bluffs|dives|leaps|jumps) [<deed>]"]
      - slots: {meant: sunrise, question: "Until sunrise?"}
        rare: ["(<us> (rest[s]|take a rest)|night (falls|comes))"]
      - slots: {meant: aid, question: "One more die on the next roll, for the help?"}
        rare: ["{who:_} (help[s]|assists|aids|backs up) <who> [out]"]
      - slots: {meant: travel, question: "One hex {direction}?"}
        rare: ["[the] {way:direction}"]
      - slots: {meant: aid, question: "One more die on the next roll, for that?"}
        rare: ["<who> use[s] <their> {story_trait:_}"]
        lists: {story_trait: {values: [ink, camo, fade, treasure, skulk, leap]}}
  wound:
    data:
      - rare:
          - "<lead> <targets> [<apiece>] [<tries_to>] <word_getting> [up|off|out] [with] <amount> [more] (wound[s]|damage) [each]"
          - "<lead> <targets> [<apiece>] [<tries_to>] <suffers> (<amount> [more|extra]|another) [<wounds>] [each] (from|because of|thanks to|off) [the] ({who:_}|that|it|({whose:_}|<their>) [own] ({trait:_}|spines|spell|{deed:_})|[that] ({trait:_}|spell|spines))"
          - "<lead> [<a_cause>] (does|deals|inflicts|causes|do|deal) (<amount> [more] <wounds>|<figure> [more]) (to|on) <targets>"
          - "<lead> <a_cause> ((gives|deals|does|costs) <targets> <amount> [more] <wounds>|(<harms>|<word_harming>|<word_blasting>) <targets> for <how_much> [each])"
          - "<lead> <targets> [<apiece>] (take[s]|get[s]|(is|are) down) another [one]"
          - "<lead> <targets> <amount> [more] (wound[s]|damage) [each]"
          - "<lead> <amount> [more] (<wounds> each (to|on|for)|<harm>) <targets>"
          - "<lead> <targets> [is|are|get[s]|am] (<word_harming_past>|<word_blasting_past>|stung|burned|scratched|shocked) [by ({deed:_}|<their> [own] spell)] ((for|[and] take[s]) <how_much>|<amount> <harm>)"
  heal:
    data:
      - rare:
          - "<lead> (<a_cause>|i|he|she|they) ((<heals>|<word_healing>|clean[s]|fix[es]) <targets> [up] ([for|by|of] <how_much> [back]|{fully:full})|<heals> <targets> [up])"
          - "<lead> (<a_cause>|i|he|she) (<heals> <how_much> (on|for|to) <targets>|gives <targets> (back <how_much>|<how_much> back))"
          - "<lead> <targets> [<apiece>] [<tries_to>] <word_healing> [back|up] [for|by] <how_much> [(from|thanks to) [the] ({who:_}|spell)]"
          - "<lead> <targets> <how_much> back [each]"
          - "{small:amount} of [the] {whose:targets+} wounds (close[s] [up]|heal[s])"
          - "<lead> {who:_} (give[s]|feed[s]) <targets> [some] [magic] {deed:_} [that|which|it] <heals> [<them>] [for] <how_much>"
          - "<lead> [{who:_}] patch[es] <targets> up [[for|by|that's] <how_much> [back]]"
          - "<lead> <targets> [<apiece>] (get[s]|gain[s]) (<how_much>|({both_wounds:amount}|{all_wounds:full}) [of] (hers|his|mine|them|<their> wounds)) back [each]"
        lists: {both_wounds: {values: [{in: both, out: 2}]}, all_wounds: {values: [{in: all, out: true}]}}
  set_levels:
    data:
      - rare:
          - "[{who:_}] (<heals>|bring[s]|take[s]|drop|knock[s]|put|set) <who> [back] [up|down] to <levels_left>"
          - "(leave|keep) <who> [alive] (on|at|with) <levels_left>"
          - "<who> (heals|recovers|goes|drops|falls|is|am|gets|comes) [back] [up|down] to <levels_left>"
          - "<who> (is|am|should be|was) [only|really|actually] (at|on) <levels_left> [not {small:_}]"
          - "<who> (has|have|should have|[has] [only] got) [only] {small:levels} [level[s]|health|hit points] (left|remaining)"
          - "(start <who> [off] (with|on|at)|<who> [has] (already|only) (has|got)) {small:wounds} wound[s] [not {small:_}]"
      - slots: {levels: 0}
        metadata: {exact: true}
        rare: ["(<who> (is|gets) (eaten|swallowed [whole])|{who:_} [just] (eat[s]|swallows|gobbles [up]) <who> (no [need to] roll [needed]|without (a roll|rolling)) [it's lunch])", "(((mark|call) <who> [as]|<who> is now|<who> becomes) (lunch|dead)|that (kills|finishes [off]) <who>)"]
  travel:
    data:
      - slots: {way: "on"}
        metadata: {example: Keep going}
        sentences: ["[<party>] keep (going|swimming)"]
        rare:
          - "([<party>] [all] (keep (going|swimming|moving)|keeps going|(press|push|swim) on|continue swimming|onward[s])|(we|the party) [all] <goes_on>) [<same_way>] [<how_far>]"
          - "[<party>] <goes_on> (<same_way> [<how_far>]|<how_far>)"
          - "[[<party>] <travels>] ((another|one more) hex|({small:count} more|another {small:count}) hex[es]) [<same_way>]"
          - "([<party>] [<travels>] [the] same (way|direction) [<hexes>]|<party> <travels> (forward|ahead|on) <hexes>)"
      - slots: {way: "on"}
        requires_context: {when: after_travel}
        rare: ["({small:count} more|another {small:count}|further|farther|[<party>] ((carry|move) on|continue)|[<party>] <travels> (deeper|further) (in|into [the] {water:_}))"]
      - slots: {way: back}
        requires_context: {when: after_travel}
        sentences: ["go back {count}"]
      - slots: {way: back}
        sentences: ["we go back"]
        rare:
          - "[<party>] [all] (go|swim|head|move|turn|double|step|back|goes|swims) (back|up) <hexes>"
          - "[<party>] [all] (go|swim|head|move|run away|flee) (<hexes> back [the way we came]|back {small:count})"
          - "(we|the party|everyone|they) [all] ((go|swim|head|move|turn|double|goes|swims|heads) back|turn (around|round)|retrace our steps|backtrack) [the way we came]"
          - "[let's] ([go|swim|head|turn] back the way we came|(swim|head|turn|double) back|turn (around|round)|backtrack|retrace our steps)"
      - slots: {way: back}
        requires_context: {when: [after_a_roll, after_no_roll]}
        rare: ["let's go back"]
      - rare:
          - "[<party>|{player:_}] [all] [<tries_to>] <travels> [the party|us|back] [<hexes>|another [hex]|{small:count} [more]] [further|farther] [to the|towards the|toward the|due|back|on|off] {way:direction} [<how_far>|{small:count}|for a (bit|little)] [(toward[s]|into|through) [the] {water:_}]"
          - "[<party>] [all] [<tries_to>] <travels> [back] ([<hexes>] [up] (to|toward[s]|for|into) [the] {water:toward}|{home:toward})"
          - "((another|one more) [hex]|<hexes>|{small:count}) [to the] {way:direction}"
          - "([onward[s]] {way:direction} (again|it is|<how_far>|{small:count})|onward[s] {way:direction})"
          - "(take|lead|move|{who:_} leads) (us|the party|the way) [<hexes>] {way:direction}"
        lists:
          home: {values: [home]}
  meet:
    data:
      - rare:
          - "(<brings> <how_many>|there (is|are) (({count}|{one:count}) [more]|<band> [{count}]|{another:count})) {critter:who} [in|(in|into) play|to the (game|scene|fight)|<goes_by>]"
          - "(<how_many> {newcomer:who}|({count} [of]|{another:count}|<rare_one_more>) [more] {critter:who}|more {critter:who}) (<arrives>|(is|are) (here|in play|there|with <them>))"
          - "({count} more|{another:count}) {critter:who} <goes_by>"
          - "(<how_many> {newcomer:who} <word_moving> (in|out|up|over|by|along|forward|closer|into view) [{scenery:_}]|(<band> [{count}]|{count} [more]|{one:count}|{another:count}|some) {newcomer:who} <goes_by>)"
          - "(<brings> {several:who+} and {several:who+} [in]|{several:who+} and {several:who+} <arrives>)"
          - "({count} [of]|{one:count}) {newcomer:who} ([come[s]] with <them>|<word_moving> <along> to (meet|greet|stop) <onlookers>)"
          - "({kin:who} <arrives>|<brings> {kin:who})"
          - "({count} more [of them]|{another:count} [one]) (<arrives>|<word_moving> <word_particles> [{scenery:_}]|join[s] (them|in)) {same_kind:who}"
          - "(<word_prepositions>|<word_moving>|<word_particles>) [{action:_}] (come[s]|is|are|<word_moving>|<word_arriving>) (<band> [{count}]|{count}|{one:count}) {newcomer:who}"
          - "<word_prepositions> {action:_} (come[s]|<word_arriving>) <newcomer>"
          - "<newcomer> [is|are] (<word_moving> (here|there|nearby|into {scenery:_}|into the fight)|<word_minding> [to|at] (<onlookers>|[the] {count:_} of you)|<word_moving> <along> to (<onlookers>|[the] {count:_} of you)|says (hello|hi)|(dozing|sleeping|resting|waiting|lurking|hiding|lying|floating|hanging|sitting|basking) [{scenery:_}])"
          - "bring <how_many> {critter:who} (in|on|into play)"
          - "(<pronoun>|{who:_}) ((call[s]|send[s]) (for|in)|summon[s]) [<their>] <how_many> {newcomer:who}"
          - "(<pronoun>|{who:_}) <has_got> [<their>] <how_many> {newcomer:who} with <them>"
        expansion_rules:
          how_many: "[({count}|{one:count}) [more]|<band> [{count}]|some|more|{another:count}]"
        lists:
          several: {values: [{in: "[the] {newcomer:who+}", out: []}]}
          same_kind: {values: [{in: "[as well]", out: "@kind||who"}]}
      - requires_context: {when: after_meet}
        rare: ["(and|plus) ({count} [of] [<their>] {critter:who}|[<their>] {newcomer:who})"]
  remove:
    data:
      - rare:
          - "<we> (leave[s]|have left) <met> (behind|there|to it) [and <word_moving> {scenery:_}]"
          - "((clear [out|away|off]|scrap|forget [about]) [all] <leaver>|send <met> (away|off|home))"
          - "<we> [all] (get[s] away from|escape[s] [from]|lose[s]|shake[s] off) <met> (take (them|him|her) (off|out)|<pronoun> (is|are) gone)"
          - "<we> (say[s]|wave[s]) (bye|goodbye|farewell) to <met> [and (<word_moving> <along>|leave)]"
      - slots: {who: "@foes||leaver"}
        rare: ["(clear (the (board|table|scene)|them all [out|away|off])|(remove|clear [out|away]|get rid of) (all <baddies>|(everyone|everybody|everything) (except|but) the (players|party))|all <baddies> <departs>)"]
      - slots: {who: "@dead||leaver"}
        rare: ["(remove|clear [out|away]|get rid of) [all] the (dead|bodies|corpses)"]
      - sentences: ["<met> (flee[s]|run[s] away)"]
        rare: ["[all] <met> [(has|have) had enough [and] [they|he|she]] [all] ((flies|fly) (away|off)|flee[s]|retreat[s]|scatter[s]|(swim[s]|<word_rushing>|bolt[s]) off|go[es] away|surrender[s]|run[s] away|<runs_for_it>|<word_leaving>|(escape[s]|gets away)|turn[s] tail [and (flee[s]|run[s]|swims off)]|swim[s] away (from us|for good)|give[s] up and (leave[s]|swim[s] away)) [and leave[s] (them|us|you) (to it|alone|be)]"]
      - rare: ["(take|clear) [all] <leaver> (out [of (play|the game|the scene|the fight)]|off [the (board|table)])", "[all] <leaver> (is|are) (gone|out|left behind|(no longer|not) here [any more|anymore]|out of (play|the (fight|scene)))"]
  new_fish:
    data:
      - slots: {is_player: false}
        rare:
          - "<invents> <species> <so_named> <more_of_a_sheet>"
          - "(<invents> (a|an) {new_name:name}|(and|along with|plus) (a|an) {species:name}|(a|an) {new_name:name} (<arrives>|<goes_by>)|there is (a|an) {species:name} [here|<goes_by>|(hiding|lurking|sitting|waiting) [{scenery:_}]]) <stat> <stat> <more_of_a_sheet>"
          - "(<create> [new]|new) (critter|npc|monster) [called|named] {short_name:name} {small:bite} {small:swim} {small:magic} [<with_traits>]"
        lists: {short_name: {wildcard: true, kind: person}}
      - rare:
          - "(([<i_want>] (make|create|add|build|roll up)|i'm (making|creating|rolling up)) [me|us|him|her] [a|another] [new]|<create> new|{person_name:_} [is] (joining|joins) [us] [tonight] with a [new]) (fish|character|player|player fish|player character) [for <person>] [[(he|she|it) is] <species>] <named> [<species>] <more_of_a_sheet>"
          - "(<person> needs a fish make (him|her) one|<create> (fish|character)) <so_named> [<species>] <more_of_a_sheet>"
          - "(<person> (is playing|plays|will play|wants to (play|be)|is|makes|has)|(he|she) (is|wants to (play|be))|i'm playing|i'm|i (want to|will) (play|be)|my (fish|character) is|make|create|meet) <species> <so_named> <more_of_a_sheet>"
          - "(add|make [up]|create|(my|{person_name:_}) (fish|character) is|<person> (is (playing|joining as)|plays|joins as)|i'm playing|[<create> new (fish|character)] i'm) {new_name:name} [<species>] <stat> <stat> <more_of_a_sheet>"
          - "[we (have|have got) {count:_} players [tonight]] [<i_want>] (make|create|roll up|build) [some|our|new|the] (characters|fish)"
          - "<person> (needs|wants [to make]) a [new] (fish|character)"
  add_traits:
    data:
      - rare:
          - "[for [<their>] (traits|last [one|{count:_}])] ((give|grant|make|i want) <who> [to (have|be)]|(can|could) {speaker:who} (have|take|get)|<who> [is <species> so <pronoun>] [also] [<tries_to>] (<gains>|({holds:in_all} [got]|{is_got:in_all}) [a]|should have|want[s]|would like|add[s]|(want[s]|would like|[is] going|will) [<their> fish] [to] be|stack[s]|go[es] (with|for)|double[s] up on)|put <who> down for) [the trait[s]] <trait_list> [trait[s]] [<a_language>] [(as|for|with) ([a|<their>] [new|last|other] [{count:_}] (trait[s]|advancement|pick[s])|<their> (last|other) (one|{count:_})|mine|hers|his)]"
          - "([<i_want>] give (<who> {it:traits+}|{it:traits+} to <who>)|<doer> (take[s]|picks|learns) {it:traits+} as a trait)"
          - "[i'll (take|have)] {trait:traits+} for <who>"
          - "(<whose> [other|last|remaining] traits are|traits for <who> [are]|for <whose> traits [(he|she|i) (take[s]|picks)]) <trait_list>"
          - "(<who> ((learn[s]|knows) {tongue:language}|[can] {knack:traits+})|(another|a second|one more) {trait:traits+} for <who>|({who:_}|he|she) teaches <who> [to speak] {tongue:language})"
          - "(<doer> <trades> [<their>]|<trades> <whose>) {trait:replaces} (for|to|with) {trait:traits+}"
          - "(give <who>|<doer> (<gains>|want[s]|would rather have)) {trait:traits+} (instead of|[rather] than|in place of) {trait:replaces}"
          - "<doer> (makes up|make up|invent[s]) (a|<their> own) [new] trait [called|named] {invented_trait:invented}"
        lists: {is_got: {values: [{in: is got, out: true}]}, speaker: {values: [{in: i, out: "@me||who"}]}}
      - requires_context: {when: just_explain_trait}
        rare: ["[can] <doer> (<gains>|have|want[s]) {it:traits+}"]
      - requires_context: {when: [after_new_fish, after_add_traits]}
        slots: {who: "@same||who"}
        rare:
          - "[add|also|with|plus|[for] [<their>] traits|<the_last_pick> (is|are|can be|will be)|(make|for) <the_last_pick>] [let's (do|have|go with)] <trait_list> [for <the_last_pick>]"
          - "<oops> (<trades> {trait:replaces} (for|to|with)|(not|<drops>) {trait:replaces} [but|<pronoun> want[s]|give (him|her)]) {trait:traits+} [instead]"
          - "<oops> ([make (it|that)|that's|it's] {trait:traits+} (instead of|rather than|not) {trait:replaces}|make {it:replaces} {trait:traits+} [instead])"
        expansion_rules: {the_last_pick: "[<their>] (last|other|final|fifth) (one|{count:_}|trait[s]|pick[s])"}
      - requires_context: {when: after_add_traits}
        slots: {who: "@same||who", in_all: true}
        rare: ["<oops> (make (it|that) <rare_stacked>|double up [on] {trait_twice:traits+})"]
      - requires_context: {when: [after_advance, after_new_fish, after_add_traits, after_raise_attribute]}
        rare: ["<who> <trait_list>"]
      - slots: {is_bought: true}
        rare: ["<doer> <spends> <theirs> (on|for|to (get|buy|take|learn|gain)|into) [a trait [<pronoun> want[s]]] (<traits>|{tongue:language})"]
  remove_traits:
    data:
      - rare:
          - "<who> ((lose[s]|drops|gives up) (one|a level of|one level of|one of <their>)|get[s] rid of|(doesn't|don't) want) {trait:traits+} [after all|any more]"
          - "(remove|take|take away) one {trait:traits+} [away] (from|off) <who>"
          - "<who> ((only has|has only|should only have) {small:down_to}|should not have|shouldn't have) {trait:traits+}"
      - requires_context: {when: [after_new_fish, after_add_traits]}
        slots: {who: "@same||who"}
        rare: ["<oops> (<drops> {trait:traits+}|take {trait:traits+} (off|away))"]
  raise_attribute:
    data:
      - rare:
          - "<doer> <raises> [up] [<their>] {attribute} [up] [<by_amount>|[from {small:_}] to {small:to}]"
          - "<who> [both|all] [<tries_to>] <spends> (<theirs>|{small:amount} [<dice_word>]) ((into|in|on|to|for|towards)|to <raises>) [<their>] {attribute} [(making it|bringing it to|taking it to|for|so it's|to) {small:to}]"
          - "({whose:who} [<new_die>]|{mine:who}) (goes|will go|[is] going) (in|into|on|to) {attribute}"
          - "<doer> ((want[s]|would like) <theirs> (in|on)|((go[es]|going) (with|for)|choose[s]|pick[s]) [one more|another]|want[s] (more|another)|(have|has) another (die|point) (of|in)) {attribute} [die]"
          - "<who> ((<gains>|want[s]) (a|an extra|another) {attribute} die|<so_many> more {attribute})"
          - "(plus {small:amount}|<so_many> more) [<dice_word>] [in] {attribute} for <who>"
          - "(<who> plus {small:amount} [to|in]|put <whose> (in|into|on)) {attribute}"
          - "<who> (go[es]|moves) up to {small:to} [in] {attribute}"
          - "<whose> {attribute} (goes down|drops|falls|decreases) [by] <fewer_of> [<dice_word>]"
          - "(put|take|set|bring) <whose> {attribute} back [down|up] (to|at) {small:to}"
          - "<who> (lower[s]|drops|reduces) [<their>] {attribute} (to {small:to}|by {small:-amount})"
          - "(move|shift|swap|take) <so_many> ([of] <whose> <dice_word> from|[<dice_word>|point[s]] from <whose>) {attribute:out_of} (to|into|and put it in) [<their>] {attribute}"
          - "(<who> (move[s]|shifts)|for <who> move) <so_many> [<dice_word>|point[s]] from {attribute:out_of} (to|into) {attribute}"
      - requires_context: {when: [after_advance, after_add_traits, after_raise_attribute]}
        rare: ["(<who> {attribute}|{attribute} for <who>)"]
  advance:
    data:
      - rare:
          - "([it's] time (for (everyone|everybody|us) to (advance|level up)|to level|to (advance|level up) (everyone|everybody))|level up time)"
          - "(that's worth|that earns|that calls for|(hand|give) out|do|award) ([an|the] (advance[s]|advancement[s]) [dice]|a level|a [new] die each) [for <targets>]"
          - "you [all] (get|gain) (a [new]|an extra) (die|dice)"
          - "(<targets>|you) [have|has] [all|each|both] (earn[s]|earned|get[s]|gain[s]|go[es] up) (an advance|an advancement|a level|to advance|to level up|(a|an|one) [new|extra] (die|dice) to spend)"
  roll_attribute:
    data:
      - rare: ["<lead> [give me|(i|we) need|let's have] [a|an] {pool:attribute} (roll (from|for)|from) <who>", "<have> <who> roll [<their>] {pool:attribute}"]
  visit:
    data:
      - metadata: {example: We swim to Clark's patch}
        rare: ["[<party>] [all] [<tries_to>] <travels> [back|us|the party] (to|into|for) [the] {host} (patch|territory|waters|place|home|lair|turf|region|domain|kingdom)"]
  place_party:
    data:
      - rare: ["((put|move|place|set|start|drop) (the party|us)|(we|the party) (start[s]|begin|is|are)|jump|skip|teleport us) [at|to|in|on] [column|hex] {map_number:column} [row] {map_number:row}"]
  rename:
    data:
      - requires_context: {when: after_new_fish}
        rare: ["(call|name) <who> {new_name:name}"]
      - rare: ["(rename <who>|<whose> name (is (actually|really|now)|should be)|actually <whose> name is) {new_name:name}"]
  add_nickname:
    data:
      - rare: ["[<from_now_on>] [<i_want>|we] call <who> {new_name:name} (for short|<from_now_on>)", "<from_now_on> call <who> {new_name:name}"]
  sunrise:
    data:
      - rare:
          - "(<a_night_passes>|<time_passes>|<us> (rest up|hide [{deed:_}] and <rests_up> <the_night>))"
          - "(<us> [take a] long rest [<the_night>]|after a [good] night (rest|sleep)|<us> (call it a night and sleep|wait for (morning|dawn|sunrise))|it's tomorrow|(in the|come) morning|another (day|sunrise|dawn|night) [comes]|{count:days} [more] (sunrise[s]|more day|more days) [pass|go by|later])"
      - slots: {until_healed: true}
        rare: ["<us> <rests_up> [{scenery:_}] (until|till) (everyone|everybody|we|they) [is|are|have|has] [all] [fully] (healed [up]|better|recovered|[back] (to|at) full [health])"]
  set_option:
    data:
      - rare: ["{wish:option}"]
        lists:
          wish: {values: [{in: "cap magic [at eight]", out: magic_cap}, {in: "let the players (do the swapping|swap)", out: round_robin}, {in: "(players should win [all] ties|ties go to the players)", out: players_win_ties}]}
