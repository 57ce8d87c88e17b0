# The words of the rarer wordings, fragments that lean on a command beside them, and corrections.

word_classes:
  key_words: [nip chomp magic race chase contest sunrise dawn morning]

rare_verbs:
  bites:
    - finish|polish off
    - <word_harming> [out|back|down|away] [at|into|on]
    - <word_rushing> [<self>|in|back|out|down|straight] (at|for)
    - barrel|charge|dive|hurtle|plunge|rocket|tear into
    - take|have|get|make|aim|try|land (a|another) (<word_harming>|chunk|go|snap|shot|crack|run|lunge|grab|dive|mouthful) (at|of|out of|from|on|for)
    - gulp|wolf|scarf|choke [down]
    - mop up
    - finish|snap|rush|gum|fight|target|nab|nom|slam|thrash
    - swim|shoot|hurl|throw [<self>] at
    - gang up on
    - "swarm|mob [over|around|onto]"
    - pile|join (in on|on|onto|on to|into|in against)
    - set|fall upon
    - latch|clamp|bite (onto|on to)
    - get|clamp|close|sink [<their>] (teeth|jaws|mouth) (into|on|around|round)
    - go (for the kill on|back for|again for|in on|straight for)
    - snap [<their>] (jaws|teeth) (at|on)
    - take|round|pick|start on
    - come after
    - hunt|run down
    - go (chomp|snap|nom) (on|at)
    - get a (bite|nip) in (on|at)
    - want|get a (piece|bite) of
  shocks: [fry|discharge, "<word_sending> [loose|off|out] [with] [a|an|<their>] [electric] (shock|jolt|zap) (on|at|through|into|that (hits|catches)|(and|which) (hits|catches)|hitting|catching)"]
  races: [chase|dart after, take off after]
  travels: ["<word_moving> [on|off|out|up|over|ahead|along]", sneak|creep|drift|paddle|proceed|venture|scout|press|turn|steer|dive|flee|escape|hurry|race|double, "set (off|out)", "head|move|swim|go|sneak|creep|scout|venture (on|off|out|up|over|ahead|further|farther|deeper|closer)", make our way, make|aim|steer, try, keep moving, carry on (going|swimming)]
  arrives:
    - emerge|materialize|materialise|surface|loom|attack|rise
    - "block (the|our|their) (way|path)"
    - surround (us|them|the party)
    - come (back|running|swimming)
    - reveal|show <self>
    - uncurl|uncoil|unwind|unfurl|loom|slither|burst|pop|pour|swarm [out|up] (from|out of) {scenery:_} [behind <onlookers>]
    - return|reappear
    - make (an|his|her|its|their) (entrance|appearance)
  departs: [leave|depart|vanish|disappear, "wander|drift|slink|sink|skulk|slip|melt|fade (away|off)", "<word_moving> back (into|to) the (weed[s]|deep|dark|depths)", go|head home, lose interest, give up the chase, "clear|make|push|take|slope|buzz off", scarper, take <their> leave]
  rests_up: [camp|sleep out]
  spends: [put|spend|add|use|take|invest|stick|sink]
  raises: [raise|increase|improve|boost|upgrade|bump|take|bring|put|push, up]
  bites_back: ["meet <them> (head on|teeth first)", have a go back]
  trades: [swap|trade|change|switch|replace]
  drops: [drop|lose|scratch|remove|ditch, take (off|away), get rid of]
  harms: [poison|burn|scratch|slam|catch|freeze]

expansion_rules:
  fewer_of: "({small:-amount}|{one:-amount})"
  so_many_days: "({count:days}|{one:days}|{another:days})"
  body: "(tail|fin[s]|nose|belly|side|flank|gills|face|head|throat|back|eye[s]|neck)"
  rare_party: "([the] (children|kids)|[all] (three|two|four) of (us|them|you)|all of us|you [all]|the fish)"
  dice_more: "(<extra> (extra|more|bonus|additional) [<dice_word>]|plus {small:extra} [extra|bonus] [<dice_word>]|a {small:extra} <dice_word> bonus|a bonus of {small:extra} [<dice_word>]|{another_die:extra}|{small:-extra} (fewer|less)|<fewer> ((fewer|less) <dice_word>|<dice_word> (fewer|less|penalty|off|down))|a {small:-extra} <dice_word> penalty|minus {small:-extra} [<dice_word>])"
  for_what: "[(to|on|for) [the|<their>|a] (swim|dodge|defend|defence|bite|attack|roll|escape|get away|check|that|this [one]|it)] [<reason>]"
  tries: "(tries|try|attempt[s]|(is|are|am) trying|will try|want[s] to try|[is|are|am] going to try|trying|(has|have) to try) (to|and)"
  deed: "[{trait:_}] {deed} <done_to>"
  done_to: "[([the] {who:_}|him|her|them) [{deed:_}]] [without (<anyone> (noticing|seeing)|(waking|disturbing|alerting) <anyone>|being (noticed|seen|spotted))]"
  rare_stacked: "({trait_twice:traits+} (twice|x two|times two|two times)|(double|two|two (levels|ranks|stacks|lots|helpings) of) {trait_twice:traits+})"
  with_a_trait: "((with|using|by using|because of|thanks to|relying on|trusting) [<their>|a|some] {trait:using+} [trait] [and [<their>] {trait:using+}])"
  strike_back: "[<tries_to>] (<bites_back>|retaliate[s])"
  self: "(himself|herself|itself|themselves)"
  anyone: "(<them>|{who:_})"
  actor: "[the] {who:actor}"
  target: "[the] {who:target}"
  steps_in: "((jump[s]|get[s]|dives|darts|swims|steps|throws <self>) (in the way|in front [of <anyone>]|between them)|takes (the|that) (bite|hit) (for <anyone>|instead))"
  call_it: "(it's|that's|call it|make (it|that))"
  how_much: "<amount> [<wounds>]"
  a_cause: "([the|<their>|that] (spell|{deed:_})|{who:_}|{whose:_} spell|that|it)"
  next_roll: "(on|for|to|from) (<their>|the) next (roll|bite|check|swim|attack)"
  so_named: "(called|named) {new_name:name}"
  person: "{person_name:person}"
  a_language: "[and] [the] language [called] {invented_trait:language}"
  dice_left: "[and] [the] rest [goes] (in|into|on) {attribute:rest}"
  nearest: "[nearest|closest]"
  rather_than: "(instead of|rather than|not) [to] {defending:_}"
  theirs: "(<new_die>|it|hers|his|mine|theirs|ours)"
  a_trait: "({trait}|{it:trait})"
  has_got: "((has|have) [got]|is got)"
  more_of_a_sheet: "[<stats>|{small:bite} {small:swim} {small:magic}] [<dice_left>] [<with_traits>|<trait_list>] [<a_language>]"
  runs_for_it: "((run[s]|swim[s]) for (it|<their> life)|leg[s] it|make[s] a (run|break|dash) for it)"
  bolts: "(bolt[s]|flee[s]|run[s]|<runs_for_it>|(swim[s]|dart[s]) (away|off))"
  gives_chase: "((give[s]|giving) chase|(chase[s]|chasing|pursues|follows) [<them>]|<word_moving> after <them>|in pursuit)"
  goes_on: "((carry|carries|move[s]|go[es]) on|continue[s] [on])"
  same_way: "((the|that|in the) same (way|direction)|that way|straight)"
  how_far: "([for|by] ([another] <hexes>|another [hex|{small:count}]|{small:count} more)|(for|by|and go) <so_far>|(until (we|they) (hit|reach|get to|find|are in)|as far as) [the|some] {water:until})"
  species: "(a|an) [new] {species:_}"
  brings: "(add|bring (in|on|out)|introduce|spawn|put|give me|i need|can i have|throw in|drop in|enter|(in|out|along|up) come[s]|here come[s]|here is|(we|they|you|the party) (meet[s]|visit|[go] [and|to] (see|visit|meet)|go [and|to] (talk|speak) to|(swim|go) (up|over) to|spot|find|encounter[s]|(run[s]|bump|swim) into|come across|are (attacked|ambushed|surrounded|stopped|joined|met|greeted|followed) by|(are|have [all] been) [all] (summoned|brought|called|taken) (before|to|by)))"
  invents: "(<brings>|new (critter|npc|monster)|(stat|make|knock|whip) up|invent)"
  place: "(here|around [here]|nearby|there|in (this|these) (place|area|hex|water[s]|region|weed[s]|parts)|this (place|area|hex|water|region|territory)|these (waters|weeds|parts))"

lists:
  deed: {wildcard: true, kind: plain}
  feat: {wildcard: true, kind: plain, ends_at: [be, think, ask, explain, talk, speak, chat, say, tell, look, listen, understand, reason, apologize]}
  doing: {wildcard: true, kind: deed}
  species: {wildcard: true, ends_at: [called, named, with, here, bite, swim, magic]}
  purpose: {wildcard: true, kind: reason}
  spell_name: {wildcard: true, kind: plain}
  both_bite: {values: [{in: "[at once]", out: bite}]}
  another_die: {values: [{in: "(another|extra|bonus) die", out: 1}]}
  trait_mention:
    values:
      - {in: "[a|another|also|plus|(he|she|it) is|(a second|a third|one more|(an|one) extra|more)|(a|another|a second|one more) (level|rank|stack|point|helping|dose|layer|lot) (of|in)] {trait:traits+}", out: []}
      - {in: <rare_stacked>, out: []}
  water:
    values:
      - {in: "<nearest> (weed[s]|sargassum|seaweed|weed mat|mat)", out: weed}
      - {in: "<nearest> (heavy|thick|dense) (weed[s]|stuff)", out: heavy weed}
      - {in: "<nearest> medium weed[s]", out: medium weed}
      - {in: "<nearest> (light|thin) weed[s]", out: light weed}
      - {in: "<nearest> (open|clear) (water|sea|ocean)", out: open sea}
      - {in: "<nearest> (soup|soupy water|murky water)", out: soupy water}
      - {in: "(home|start|where we started)", out: home}
  kin: {values: [{in: "(his|the other) brother", out: "@brother||who"}]}
  victim: {values: [{in: him, out: "@he||who"}, {in: her, out: "@she||who"}, {in: it, out: "@it||who"}]}
  gm: {values: [{in: "[the] (gm|game master|referee|you)", out: "@gm||"}]}
  mouth: {values: [{in: "(teeth|jaws|mouth)", out: bite}]}
  magic_pool: {values: [magic]}
  struggle: {values: [{in: "(tug of war|(biting|bite) (contest|match|off))", out: bite}]}
  knack: {values: [{in: breathe air, out: Breath Air}, {in: "glow[s] in the dark", out: Bioluminescent}]}
  all_round: {values: [{in: "all (round|around)", out: "@party||who"}]}
  waived: {values: [{in: "([for|with] no (damage|wounds) [from (that|it)]|without (hurting <them>|wounds))", out: true}]}
  no_armor: {values: [{in: "((ignore|ignoring|ignores|no|without|bypassing|past) [<their>] armor|[<their>] armor (doesn't|won't) (count|apply|help)|(he|she|it|{who:_}) doesn't get [<their>] armor)", out: true}]}
  afresh: {values: [{in: "(new|fresh|separate)", out: new}]}
  mine: {values: [{in: mine, out: "@me||who"}, {in: hers, out: "@she||who"}]}
  new_attack: {values: [{in: "(now|then|next|[it's|that makes it] ({whose:_}|his|her|its|their|my) (turn|go))", out: new}]}
  same_attack: {values: [{in: "(<second_thought>|instead)", out: instead}]}
  retaliating: {values: [{in: "(retaliate[s]|retaliating|(gets|takes) [<their>] revenge|gets <their> own back|returns the (favor|bite))", out: new}]}

intents:
  qualify:
    data:
      - slots: {only_for: bite}
        rare: ["(he|she|it|they) (rolled|got|rolls|gets) [a|an] {total:defence_called} (to|on|for) [the|<their>] (swim|dodge)"]
      - slots: {only_for: bite, stands: beside}
        rare: ["([that's] {2..120:attack_called} [on <their> dice]|[the] {not_a_player:of} {total:attack_called}|one (from|on) each side)"]
      - slots: {only_for: task, stands: beside}
        rare: ["{total:attack_called} on <their> dice", "{high_total:attack_called}"]
        lists:
          high_total: {range: {from: 11, to: 120}}  # a lower number may be the GM's dice
      - slots: {only_for: task}
        rare: ["(against the {scenery:_}|(to|so (<pronoun>|we|i) can) {reason:_})"]
      - slots: {only_for: roll_attribute}
        rare: ["against the {scenery:_}"]
      - slots: {only_for: contest}
        rare: ["[it's|that's] [an] opposed {pool:attribute} [<check>]"]
      - rare: ["(i|i'll|i'm|{gm:_}) (roll[s]|rolling|use[s]) {count:difficulty} [<dice_word>] against [<them>|that]", "[it's] {whose:of} (turn|go)"]
      - slots: {only_for: add_traits}
        rare: ["(as|for) <their> (first|second|third|fourth|fifth|last|next|other) [trait|pick|one]"]
      - slots: {only_for: meet}
        rare: ["([there are] {count} of them|[each] with {small:wounds} wound[s] [each|already])"]
      - slots: {only_for: cast_spell}
        rare: ["[((i|we) have [got|rolled|thrown]|(i|we|<pronoun>) (got|rolled|threw)|with|using|here are|she has|he has)] [<their>] [own|real] cubes [here] [are|show] {cube_called:cubes+}"]
      - requires_context: {when: after_sunrise}
        rare: ["(in the|come|that) morning"]
      - slots: {only_for: sunrise}
        rare: ["[that means] (everyone|everybody|we [all]|you [all]|they [all]) ((heal[s]|recover[s]) [up]|(heal[s]|recover[s]|get[s]) (one|a) [<wounds>] [back] [each])", "(while|as) <us> [all] (<rests_up>|heal [up]) [{scenery:_}]"]
      - rare:
          - "[with|using|at|add|get[s]|take|make (it|that)|that's] <dice_more> [each] <for_what>"
          - "([the gm] give[s]|giving|grant|allow|let|[i'll|i] give) <of> [have] (<dice_more>|<extra> <dice_word>) <for_what>"
          - "<of> (get[s]|has|have|add[s]|takes|roll[s]|is at|can have|should (get|have [had])|will get|with|at) <dice_more> <for_what>"
          - "([[redo (it|that)] with] <dice_more> (for|to) <of> <for_what>|only with {count:dice} <dice_word>)"
          - "<of> ((lose[s]|[is] down) <fewer> <dice_word>|is <fewer> <dice_word> (down|short)) <for_what>"
          - "(take|knock) <fewer> <dice_word> (off|away|(off|from|away from) <of>) <for_what>"
          - "[take|knock] <fewer> <dice_word> (off|from) {whose:of} (swim|bite|roll|defence|pool)"
          - "(<of>|{gm:of}) [only] (roll[s]|get[s]|uses|has) [only|just] {count:dice} <dice_word> <for_what>"
          - "(<of>|{gm:of}) [only] (rolled|got|rolls|gets|threw|roll|get|scores|has) [only] [a|an|a total of] {total:attack_called} [total|(to|on|for) [the|<their>] (swim|bite|dodge)]"
          - "{player:of} {total:attack_called}"
          - "i [have] (rolled|got|threw) <a_total> (for <of>|(with|on) my [own] dice)"
          - "(<a_total> for (<of>|{gm:of})|<of> (rolled|got) {small:attack_called+} {small:attack_called+} {small:attack_called+})"
          - "[it's|that's|the (rolls|dice|totals) (are|were)|rolled|rolling|we (got|rolled)] {total:attack_called} (against|to|versus|over) [a|<their>|{whose:_}] {total:defence_called}"
          - "[<call_it>|this is|which is|i'd say|let's (say|call it|make it)|at|on] [about] [a|an] {difficulty} [difficulty|one|task|check|roll] [for [(each|both) of] <them>]"
          - "(<gm_dice>|[<call_it>] [a] difficulty [is|of] ({count:difficulty} [<dice_word>]|{difficulty}) [each]|{count:difficulty} ((gm|difficulty) <dice_word>|<dice_word> against [<them>]))"
          - "[<call_it>|as] [a|an] {difficulty} {attribute} [<check>] [for (each|both|all) [of them]]"
          - "((with|using|on|use[s]|roll|rolling|<call_it>|as) [<their>|a] {pool:attribute} [<check>]|[a] {attribute} <check>)"
          - "[with|using|use|roll|rolling|<call_it>] [<their>|a] {attribute} [<check>] <gm_dice>"
          - "[it's|that's] {pool:attribute} <versus> {pool:defender_attribute}"
          - "[it's|that's] {pool:attribute} {count:difficulty} <dice_word>"
          - "[roll] {count:dice} <dice_word> <versus> {count:difficulty} [<dice_word>]"
          - "<with_a_trait>"
          - "<of> (ink[s]|squirt[s] ink|fades|hides|is (hiding|hidden|in cover)|(use[s]|<has_got>) [<their>] {trait:_}) [for|that's|(i|he|she) get[s]] <dice_more>"
          - "i forgot (<their>|{whose:_}|about [the]) {trait:using+}"
          - "({waived:harmless}|{no_armor:finds_a_gap}|[for|it does|that does] (only|just) {small:wounds} <harm>)"
          - "((with|using) <their> {mouth:attribute}|[with] <their> (mouth|jaws) [wide] open)"
          - "<of> [<tries_to>] {defending:defence} with [a] {total:attack_called}"
          - "((<pronoun>|i) (want[s]|is trying|am trying|hope[s]|means|is going) to|(hoping|trying) to|the (idea|plan|aim) is to|in order to) {purpose:effect}"
          - "<of> ((bites|attacks|rolls) (with|on) {count:dice}|(defends|swims|dodges) (with|on) {count:defender_dice}) <dice_word>"
          - "(<pronoun> is|(<pronoun>|[the] {who:_}) (use[s]|<has_got>|is still got|is using|squirts)) [<their>|a] {trait:using+} [trait|everywhere]"
          - "[the] {who:stand_in} [<tries_to>] (<steps_in>|[<steps_in> and] takes (the|that) (bite|hit) [for <them>]|(protects|shields|covers) <them>)"
      - slots: {stands: beside}
        rare: ["[with|rolling] [a] {face:attack_called+} and [a] {face:attack_called+}"]
        lists: {face: {range: {from: 1, to: 6}}}
      - slots: {extra: 0}
        rare: ["[with] no (bonus|extra) [<dice_word>]"]
      - slots: {defender_dice: 0}
        rare: ["[<of>|who] [(is|are) {reason:_} and] ((doesn't|don't) [get to]|can't|won't|(is|are) not) ((defend|defending) [himself|herself|itself]|dodge|dodging|move|moving|swim away)", "[<of> (gets|has)] no defence [roll]"]
      - slots: {stands: beside}
        rare:
          - "[<of>|who] [<tries_to>|just] {defending:defence} [both times|each time] [<rather_than>] [<and_rolls> [a|an] {total:defence_called}]"
          - "([<call_it>|say|let's say|i'll roll|(you|he|she) (need[s]|has|have) to beat] [about] {count:difficulty} <dice_word> [for (me|the gm)]|(call it|make it|let's say) {count:difficulty})"
          - "(<pronoun>|i|{who:_}) ((rolled|threw) <their> own|(am|is) (rolling|using) <their> own) dice [for (this|that) [one]] [and] [<pronoun>|i] (got|rolled) <a_total>"
          - "(it's|that's|just) a (warning|playful|friendly) (nip|bite|snap)"
          - "(<pronoun>|{who:_}) (doesn't|won't) <flees> <pronoun> ({defending:defence}|{both_biting:defence})"
          - "(both|they both|each) {both_biting:defence}"
        lists:
          both_biting: {values: [{in: "(bite|biting|fights)", out: bite}]}
  likewise:
    data:
      - slots: {stands: alone}
        rare: ["[<so_far> [more] [hex[es]]] {way:direction} [[for] <so_far> [hex[es]]]"]
      - slots: {stands: alone, does: likewise}
        requires_context: {when: [after_task, after_roll_attribute]}
        rare: ["(<actor> (follow[s]|go[es] after) <them> same (<check>|difficulty)|same (<check>|difficulty) [for|from] <actor>|<actor> [make[s]|rolls|gets] same (<check>|difficulty)|{whose:actor} turn to try)"]
      - slots: {stands: alone, does: also}
        rare: ["{small:amount} more [<wounds>]"]
      - slots: {stands: alone, does: also}
        requires_context: {when: [after_add_traits, after_raise_attribute]}
        rare: ["<actor> (want[s]|do[es]|will (have|do|take)) same"]
      - slots: {only_for: remove}
        rare: ["<actor> (<gives_chase>|chase[s] after <them>)"]
      - rare:
          - "(<target> <traits>|<traits> (for|to) <target>)"
          - "([<their>]|<actor> [hers|his] (in|into|on)) {attribute}"
          - "<amount> [more] [<wounds>] (to|on|for) <target>"
          - "<target> [for|by|get[s]] {small:amount} [<wounds>]"
          - "[with] ({count}|{one:count}) [more|of <their>] {critter:who}"
          - "([with] [the|<their>] {critter:who}|with {kin:who}|(take[s]|taking) [the|<their>] {critter:who} with <them>)"
  strike_back:
    data:
      - slots: {move: bite, change: {defence: bite}}
        metadata: {example: Flounder bites back instead}
        sentences:
          - "[{new_attack:cue}|{same_attack:cue}] (<who>|<pronoun>) [<tries_to>] <bites_back> [{same_attack:cue}]"
          - "<who> {retaliating:cue}"
        rare:
          - "(<who>|<pronoun>) <strike_back> as a {afresh:cue} (attack|bite)"
          - "([{new_attack:cue}] {new_attack:cue} <who>|<who> {same_attack:cue}) <strike_back>"
          - "<who> <strike_back> {new_attack:cue}"
          - "[{same_attack:cue}] <bites_back> [{same_attack:cue}]"
      - slots: {move: bite, change: {defence: bite}, cue: new}
        requires_context: {when: after_bite}
        rare: ["(<who>|<pronoun>) [<tries_to>] (bite[s]|biting|snaps|chomps|hits) <them> [right] back"]
  correct:
    data:
      - requires_context: {when: [after_bite, during_bite]}
        rare:
          - "<oops> [the] {who:stand_in} <steps_in>"
          - "<oops> [i forgot [to (say|mention)] [that]] <resister> <meant_to> {defending:defence} [instead|<rather_than>]"
          - "<oops> <resister> [<tries_to>] {defending:defence} <rather_than>"
          - "<oops> (<resister> (is not|doesn't|won't|would (not|never)) ({defending:_}|do that)|no {defending:_}) [<resister>] [<tries_to>] {defending:defence} [instead]"
          - "(<second_thought> <resister> [<tries_to>] {swim_off:defence}|<oops> i forgot [to (say|mention)] [that] <resister> {defending:defence})"
          - "<oops> ((can|could|let|have) <resister> {defending:defence} instead|(redo|do|run) (it|that) [again] with <resister> {defending:defence})"
          - "<oops> ((change|switch) (<their>|{whose:resister}) defence to [a] {pool:defence}|make (it|that) [a] {swim_off:defence}) [instead]"
          - "<oops> <resister> (would|should) have {defended:defence} [instead]"
        expansion_rules:
          resister: "(<pronoun>|i|[the] {who:resister})"
          meant_to: "((was|were) [going to|meant to|supposed to]|(wanted|meant|would (prefer|like)) to|would [rather]|should|change[s] <their> mind and)"
        lists: {defended: {values: [{in: "(swum|dodged|run|fled) [away]", out: swim}, {in: "(bitten|fought) back", out: bite}]}}
      - requires_context: {when: after_bite}
        rare:
          - "<oops> ({who:_}|<pronoun>) only (takes|take|took|loses|lost) {small:wounds} [<wounds>]"
          - "<oops> [go easy on <anyone>] (make (it|that)|(it|that) [only] (does|should [only] (be|do))|only|just) [only|just] {small:wounds} <harm> [not {small:_}|instead]"
          - "<oops> (no (damage|wounds) from that|that [one] (doesn't|didn't) (hurt|wound) [<anyone>]) {waiving:harmless}"
          - "<oops> [the] {who:_} was (supposed|meant) to <bites> <target>"
        lists: {waiving: {values: [{in: "[after all]", out: true}]}}
      - requires_context: {when: during_task}
        rare: ["[neither|no] [use|roll|with|it's] [<their>] ({magic_pool:attribute}|{in_the_act:attribute})"]
        lists: {in_the_act: {values: [{in: swimming, out: swim}, {in: biting, out: bite}]}}
      - requires_context: {when: after_task}
        rare:
          - "<oops> ((make|call) (it|that) ({difficulty}|difficulty {count:difficulty}) instead|not {difficulty:_} [but|it's|make it] {difficulty}|[it's|(it|that) (was|should be)] {difficulty} not {difficulty:_})"
          - "<oops> <should_be> [(meant|supposed) to be] ([only] {count:difficulty} <dice_word>|[a] {attribute} [<check>]) [instead|not {attribute:_}]"
      - requires_context: {when: [after_bite, during_bite, after_contest, during_contest, during_task, after_roll_attribute, during_roll_attribute]}
        rare: ["<oops> <should_be> [with] [only] {count:dice} <dice_word>"]
      - requires_context: {when: [after_add_traits, after_heal, after_wound]}
        rare: ["<oops> (that [healing|wound|damage]|those|they|it|{trait:_} [and {trait:_}]) (was|were) [meant] for <target> [not [the] {who:_}]"]
      - requires_context: {when: after_raise_attribute}
        rare: ["(<second_thought>|<oops> (<should_be>|put (it|that) (in|into))) {attribute} [instead|not {attribute:_}]"]
      - requires_context: {when: after_sunrise}
        rare: ["<oops> (<should_be>|it (was|should be)) {count:days} (days|nights|sunrises)"]
      - requires_context: {when: after_travel}
        rare: ["(<second_thought>|<oops> <should_be>) {way:direction} [not {way:_}]", "{way:direction} not {way:_}"]
      - requires_context: {when: [after_new_fish, during_new_fish]}
        rare: ["<oops> [(he|she|it|i) <has_got>|<should_be>] <stats> [<dice_left>]"]
