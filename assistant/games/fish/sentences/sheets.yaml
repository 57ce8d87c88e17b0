verbs:
  gains: [get|gain|take|learn|pick|choose|grow|develop|acquire|buy, pick up]
  departs: ["leave [the (game|scene|fight)|play]", swim|go (away|off) for good, exit]

expansion_rules:
  create: "([<i_want>] [make|create|add|build|start|roll up|set up|generate] [me|us]|we have [got]|here is|there is|i have [got]) [a|another]"
  named: "[called|named|name|name is|whose name is|(his|her|its) name [is]|call (him|her|it)|(his|her|my|the) (fish|character) is [called|named]] {new_name:name}"
  stat: "[with|and|has|give (it|him|her)|(he|she|it) (has|is) [got]|i have] [a] (bite [of|is|to] {small:bite}|swim [of|is|to] {small:swim}|magic [of|is|to] {small:magic}|{small:bite} [dice] [in] bite|{small:swim} [dice] [in] swim|{small:magic} [dice] [in] magic|no {no_bite:bite}|no {no_magic:magic}|no {no_swim:swim})"
  stats: "<stat> [<stat> [<stat>]]"
  with_traits: "(with <rare_stacked>|[with|and|has|plus] [the] [trait[s]] [are] {trait:traits+} [trait[s]]|(with [the trait[s]]|trait[s]) {invented_trait:written_traits})"
  new_die: "[<their>|the|a|an|one] [new|extra|spare|advancement|bonus] (die|dice|point|advance|advancement)"
  by_amount: "[by] ({small:amount} [<dice_word>|point[s]]|a (die|dice|point))"

lists:
  holds: {values: [{in: "(has|have)", out: true}]}
  invented_trait: {wildcard: true}
  no_bite: {values: [{in: bite, out: 0}]}
  no_swim: {values: [{in: swim, out: 0}]}
  no_magic: {values: [{in: magic, out: 0}]}
  rule:
    values:
      - {in: "(rolls|rolling|dice pools|opposed rolls|core mechanic|game)", out: rolls}
      - {in: "(ties|[a] tie)", out: ties}
      - {in: "(difficulty|difficulties|tasks|checks|difficulty levels)", out: difficulty}
      - {in: "(characters|character creation|making a (character|fish)|attributes)", out: characters}
      - {in: "(biting|bite[s]|combat|fighting|attacks)", out: biting}
      - {in: "(biting back|bite back|bite backs)", out: biting back}
      - {in: "(swimming [away]|swim)", out: swimming}
      - {in: "(wounds|damage|damage levels|lunch|death|dying)", out: wounds}
      - {in: "(healing|sunrise|recovery)", out: healing}
      - {in: "[a] double success[es]", out: double success}
      - {in: "(stacking|stacking traits|trait stacking)", out: stacking}
      - {in: "(magic|spells|casting|spell casting|a spell)", out: magic}
      - {in: "(swap[s]|swapping|gm swap|round robin)", out: swapping}
      - {in: "(advancement|advancing|leveling up|levelling up|experience)", out: advancement}
      - {in: "(movement|moving|sight|visibility|map|hexes|soupy water)", out: movement}
      - {in: "(setting|world|rule of the mouth)", out: setting}
      - {in: "(items|equipment|gear|belongings)", out: items}
      - {in: "(scenario|introduction|intro|adventure|opening|fins in the set|mission)", out: scenario}

intents:
  new_fish:
    data:
      - metadata: {example: "New fish called Bubbles, bite three, swim three, magic four"}
        sentences:
          - "<create> new (fish|character|player|player fish|player character) [<named>] [<stats>] [<with_traits>]"
          - "[<i_want>] (make|create|add|build|roll up|set up|generate) [me|us] [a|another] (fish|character|player|player fish) [<named>] [<stats>] [<with_traits>]"
          - "[<i_want>] (make|create|add) {new_name:name} [a [new] (fish|character)|as a [new] (fish|character)] <stat> <stat> <stat> [<with_traits>]"
          - "my (fish|character) is (called|named) {new_name:name} [<stats>] [<with_traits>]"
      - slots: {is_player: false}
        metadata: {example: "New critter called Crab, bite two, swim one, magic zero"}
        sentences:
          - "<create> [new] [gm] (critter|npc|monster|enemy|opponent|creature) (called|named) {new_name:name} [<stats>] [<with_traits>]"
          - "<create> new [gm] (critter|npc|monster|enemy|opponent|creature) [{new_name:name}] [<stats>] [<with_traits>]"
  correct:
    data:
      - requires_context: {when: number}
        sentences: ["<stats>"]
  meet:
    data:
      - metadata: {example: Add three nippers}
        sentences:
          - "(add|bring in|introduce|we meet|here come[s]|enter) [the|{count} [more]] {critter:who} [to the (game|scene|fight)]"
          - "(<newcomer>|{count} [more] {critter:who}) <arrives>"
  remove:
    data:
      - metadata: {example: Remove the nippers}
        sentences:
          - "(remove|dismiss|take out|get rid of) [all] <leaver> [from (the game|play|the scene)]"
          - "<leaver> <departs>"
          - "remove {player:who} [from the game]"
  edit_fish:
    data:
      - metadata: {example: "Set Clark's Bite to three"}
        sentences:
          - "(set|change|make|put|update|raise|lower|drop|increase|reduce|bump) <whose> (bite [up|down] (to|at) {small:bite}|swim [up|down] (to|at) {small:swim}|magic [up|down] (to|at) {small:magic})"
          - "(set|make) <whose> <stats>"
          - "<whose> (bite <becomes> {small:bite}|swim <becomes> {small:swim}|magic <becomes> {small:magic})"
          - "(<who> (has|have|should have)|set <who> to) <stats> [<dice_word>]"
          - "give <who> a (bite of {small:bite}|swim of {small:swim}|magic of {small:magic})"
        expansion_rules: {becomes: "(is|should be|becomes|(goes|drops) [up|down] to)"}
  raise_attribute:
    data:
      - metadata: {example: Sharky puts his new die into Swim}
        sentences:
          - "<who> [(levels up|advances) and] [<tries_to>] (put[s]|spend[s]|add[s]|use[s]|invests) (<new_die>|it|{small:amount} [<dice_word>]) (into|in|on|to|for|towards) [<their>] {attribute}"
          - "<doer> (raise[s]|increase[s]|improve[s]|boost[s]|advances|upgrades|ups|bumps|levels up) [up] [<their>] {attribute} [<by_amount>]"
          - "<who> <gains> ([a|an|another|one more|an extra] (die|dice|point) (in|of|to)|{small:amount} [more|extra] [<dice_word>] [in|of]|plus {small:amount} [to|in]) {attribute}"
          - "(raise|increase|improve|boost|bump|advance|upgrade|up) [up] <whose> {attribute} [up] [<by_amount>]"
          - "(add|put) (<new_die>|{small:amount} [<dice_word>]) (to|into|in|on) <whose> {attribute}"
          - "give <who> ((a|an|another|an extra) [<dice_word>|point] [in|of]|{small:amount} (more|extra) [<dice_word>] [in|of]) {attribute} [<dice_word>]"
          - "<whose> {attribute} (goes up|increases|rises) [<by_amount>]"
          - "(lower|reduce|decrease|drop) <whose> {attribute} by {small:-amount}"
          - "<who> loses {small:-amount} [<dice_word>] [of|in] {attribute}"
      - slots: {amount: -1}
        sentences: ["(lower|reduce|decrease) <whose> {attribute}", "<who> loses a (die|point) (of|in) {attribute}"]
  add_traits:
    data:
      - metadata: {example: Give Pearl the Ink Trait}
        sentences:
          - "(give|grant) <who> <traits>"
          - "<doer> (<gains>|becomes) <traits> [as (a|her|his|my) [new] trait]"
          - "<who> (has|have) (another|a second) {trait:traits+}"
          - "<who> {holds:in_all} [the] {trait:traits+} [trait[s]]"
          - "(add|give|grant|put|write) <traits> (to|on) (<who>|<whose> (traits|sheet))"
          - "(give <who>|<who> <gains>) a [new] trait [called|named] [{trait:traits+}]"
          - "(give <who>|<who> (<gains>|invents|has)) (a|an|the) [new|invented|custom] trait [called|named] {invented_trait:invented}"
          - "(give <who>|<who> <gains>) the {invented_trait:invented} trait"
          - "<who> (speaks {tongue:language}|learns to speak {invented_trait:language})"
          - "(give <who>|<who> (<gains>|speaks)) [the|a] [secret] language [trait] [called] {invented_trait:language}"
      - slots: {is_bought: true}
        sentences: ["<who> (spend[s]|uses|puts) <new_die> (on|for|to (get|buy|take)|into) <traits>"]
  ask_first:
    data:
      - slots: {meant: remove, question: "Out of play?"}
        sentences: ["<met> swim[s] away"]
      - slots: {meant: add_traits, question: "Add that as a Trait?"}
        sentences: ["<who> is <traits>"]
      - slots: {meant: add_traits, question: "Add that as a secret language?"}
        sentences: ["<who> speaks {invented_trait:language}"]
  remove_traits:
    data:
      - metadata: {example: Flounder loses Armor}
        sentences:
          - "<who> (lose[s]|drops|no longer has|doesn't have|gives up) [<their>] <traits> [any more|anymore]"
          - "(remove|take|take away|strip|delete) (<traits> [away] (from|off) <who>|<whose> <traits> [away])"
  use_cube_sets:
    data:
      - metadata: {example: Pearl uses the Voyages cubes}
        sentences:
          - "<who> (use[s]|casts with|will use) [the] {cube_set:sets+} (cubes|set[s])"
          - "<who> (use[s]|casts with|will use) the (table's|shared|usual) (cubes|set)"
  advance:
    data:
      - metadata: {example: Everyone advances, exact: true}
        sentences:
          - "<targets> ((advance[s]|levels up|level up)|(get[s]|gain[s]) (a new|an advancement) (die|dice))"
          - "{all_of_us:targets+} (get[s]|gain[s]) (an extra|a|one) (die|dice|level)"
          - "(advance|level up) (<targets>|the campaign|the characters)"
          - "[it's] (advancement time|time (to (advance|level up)|for advancement))"
          - "give <targets> (a new die|an advancement|an advance)"
  read_sheet:
    data:
      - metadata: {example: "Read me Pearl's character sheet"}
        sentences:
          - "[<tell_me>|what's on|what (is|are)|pull up|open|list|go over|go through|run through] <whose> [full|whole] ([character] sheet|stats|attributes|character|numbers|details)"
          - "[<tell_me>|what are] [the] ([character] sheet|stats|attributes|rundown|run down|lowdown|details|numbers) (for|of|on) <who>"
          - "(how (tough|strong|dangerous) (is|are)|look up|<tell_me> (everything|all) about) <who>"
  read_attribute:
    data:
      - metadata: {example: "What's Pearl's Magic?"}
        sentences:
          - "(what's|<tell_me>|how (high|good|big) is) <whose> {attribute} [score|stat|pool|attribute]"
          - "how (many|much) ({attribute} [dice]|dice in {attribute}) (do[es]|has) <who> (have|get|roll|got)"
          - "how many dice do[es] <who> (have|get|roll) (in|for|to) {attribute}"
  read_traits:
    data:
      - sentences:
          - "(what|which) traits (do[es]|has) <who> (have|got)"
          - "(what are|list|<tell_me>) <whose> traits"
          - "how many [more] (traits|picks) (do[es]|has|can) <who> [still] (have|got|pick|take) [left] [to pick]"
          - "do[es] <who> have [the] {trait:_} [trait]"
  past_spells:
    data:
      - metadata: {example: "What spells has Pearl cast?"}
        sentences:
          - "(what|which) [spells] (has|did|have) <who> cast [before|so far|already|last|last time]"
          - "(what (are|were|was)|list|<tell_me>|read back) <whose> [past|previous|last|old|earlier] (spell[s]|spell history)"
  who_is_met:
    data:
      - metadata: {example: "Who have we met?"}
        sentences:
          - "(who|(what|which) critters) (have we (met|seen)|did we meet) [so far]"
          - "list the (critters|npcs|enemies|monsters)"
  explain_trait:
    data:
      - metadata: {example: "What does Lunge do?"}
        sentences:
          - "[<tell_me>] what do[es] [the] [trait] {trait} [trait] (do|mean|give [you|me]) [again]"
          - "{trait} (what (does|is) (that|it) [do|mean]|how does (that|it) work)"
          - "<tell_me> what [the] {trait} [trait] (does|is|means)"
          - "(how do[es] [the] {trait} [trait] work|(<tell_me>|explain) how [the] {trait} [trait] work[s]) [again]"
          - "<tell_about> [the] [trait|rule for|rules for] {trait} [trait] [again|for|good for]"
          - "((what|which) traits (are there|can (i|we) (pick|take|choose|have)|exist)|(list|what are) [all] the traits)"
  explain_rule:
    data:
      - metadata: {example: "How does healing work?"}
        sentences:
          - "how do[es] [the] {rule} work [again]"
          - "<tell_about> [the] ([rule[s]] [for|on|about] {rule}|{rule} rule[s]|rules)"
          - "<tell_me> how [the] {rule} work[s]"
          - "(what happens (on|in|with|at)|who wins [on]) {rule}"
      - slots: {rule: scenario}
        metadata: {example: Read the introduction}
        sentences: ["[<i_want>] (start|begin) the (scenario|adventure)", "set the scene"]
      - slots: {rule: characters}
        sentences: ["how do (i|we|you) (make|create|build) a (character|fish)"]
  brief:
    data:
      - metadata: {example: "Who is Clark?"}
        sentences:
          - "(who (is|are)|tell (me|us) about|brief (me|us) (on|about)|[gm] (brief|notes|briefing) (on|for|about)|what do (we|you) know about) [the] {not_a_player:who}"
      - metadata: {example: GM brief}
        sentences: ["[give me] [the] (gm|game master) (brief|notes|briefing) [for (here|this (place|area|hex))]", "brief the (gm|game master)"]
