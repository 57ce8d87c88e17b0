verbs:
  learns: [learn|master|study, pick up]
  gains: [get|gain|take|acquire|earn]
  dons: [wear|equip|don|take|get|buy|grab|find|carry|have|use, put|strap on, pick up, change|switch (to|into)]
  doffs: [drop|lose|remove|ditch|discard|shed|sell|unequip, take off, put (down|away), throw (away|down), get rid of]

expansion_rules:
  skill: "([with|and|whose|his|her] [the] (skill|skills) [is|are|of|in]|[who is] (skilled|good|trained) (in|at)) {any_skill:skills+}"
  ability: "([with|and|whose|his|her] [the] ([special] ability|special|spell) [is|of]|who knows) ({spell:ability}|{any_ability:ability})"
  armor: "({armor} armor|<rare_armor>)"
  rare_armor: "({mail:armor} [armor])"
  a_shield: "[a|<their>|the] {has_shield:shield}"
  gear: "(<armor> [[and] <a_shield>]|<a_shield> [[and] <armor>])"
  new_one: "([<i_want>] [make|create|add|build|start|roll up] [me|us] [a|another] new (character|player|hero|player character)|[<i_want>] (make|create|add|build|roll up) [me|us] [a|another] (character|player|player character))"
  known: "({spell:talent}|{book_ability:talent})"

lists:
  any_occupation: {wildcard: true, ends_at: [skill, skills, skilled, ability, spell, special, with, knows, new, good, wearing]}
  odd_occupation: {wildcard: true}
  any_skill: {wildcard: true, ends_at: [skill, skills, ability, spell, special, with, knows, armor, the, a, an, wearing]}
  any_ability: {wildcard: true, ends_at: [skill, skills, skilled, ability, with, armor]}
  mail: {values: [{in: "(chain mail|chainmail|chain|plate mail|full plate|plate)", out: heavy}, {in: "(leathers|leather)", out: light}]}
  book_ability: {values: [guard, hardy]}
  has_shield: {values: [{in: shield, out: true}]}
  no_shield: {values: [{in: shield, out: false}]}
  no_armor: {values: [{in: "[light|heavy|leather|plate] armor", out: none}]}
  armor:
    values: [{in: "(light|leather|padded)", out: light}, {in: "(heavy|plate|full)", out: heavy}, {in: "no", out: none}]
  rule:
    values:
      - {in: "(rolls|rolling|checks|game|attacks|combat|fighting)", out: rolls}
      - {in: "(bonuses|bonus|modifiers|difficulty)", out: bonuses}
      - {in: "(ties|[a] tie|[a] draw)", out: ties}
      - {in: "(hits|damage)", out: hits}
      - {in: "(conditions|injuries|being (injured|down)|(zero|one|two) (hit|hits))", out: conditions}
      - {in: "([light|heavy] armor|shields|[a] shield|gear)", out: armor}
      - initiative
      - {in: "(characters|character creation|making a character)", out: characters}
      - {in: "(learning|advancement|leveling up|experience)", out: learning}
      - {in: "(healing|recovery|resting)", out: healing}
      - {in: "(magic|casting|spell casting|area spells)", out: spells}
      - {in: "(groups|spill|spillover)", out: groups}
      - {in: "(death|dying|death table|death and dismemberment [table])", out: death}
      - {in: "(credit|credits|author)", out: credit}

intents:
  new_hero:
    data:
      - metadata: {example: "New character Anna, a hunter, skill archery"}
        sentences:
          - "<new_one> [called|named] {new_name:name} ((a|an|the|occupation|profession|class|who is (a|an)|(he|she) is (a|an)) {any_occupation:occupation}|{trade:occupation}) ([<skill>|with {known_skill:skills+}] [<ability>|and <known_ability>]|<ability> <skill>) [[with|in|wearing|and] <gear>]"
          - "<new_one> [[called|named] {new_name:name}]"
          - "(make|create|add) {new_name:name} (a|an|the) {any_occupation:occupation} <skill> [<ability>] [[with|in|wearing|and] <gear>]"
  edit_hero:
    data:
      - metadata: {example: Boris drops his shield}
        sentences:
          - "<hero_would> <doffs> [<their>|the] <all_gear_off>"
          - "<hero> (takes|puts|throws|chucks|tosses|sets|lays) [<their>|the] <gear_off> (off|down|away|aside)"
          - "(take|remove|take away|take off) (<whose> <gear_off> [away|off]|[the] <gear_off> [away] (from|off) <hero>)"
          - "<whose> {no_shield:shield} (breaks|is (broken|destroyed|gone)|shatters) [take it off (his|her) sheet]"
          - "<hero> has no {no_shield:shield}"
      - metadata: {example: Mira puts on light armor}
        sentences:
          - "(<hero_would> <dons>|give <hero>|put <hero> in|equip <hero> with) [some|<their>|a suit of] <gear> [back] [up|on|again]"
          - "<hero> (picks|puts) [<their>|the] <gear> [back] (up|on)"
          - "(<whose> (occupation|profession) is|(set|change) <whose> (occupation|profession) to) {any_occupation:occupation}"
          - "<hero> becomes (a|an) {trade:occupation}"
          - "(set <whose> (maximum|max|full) hits to|<whose> (maximum|max|full) hits (is|are)) {count:full_hits}"
  ask_first:
    data:
      - slots: {meant: edit_hero, question: "Is that a new occupation?"}
        sentences: ["<hero> becomes (a|an) {odd_occupation:occupation}"]
        rare: ["(<hero> is|make <hero>) (a|an) {trade:occupation}"]
      - slots: {meant: edit_hero, question: "In place of any other skill?"}
        rare: ["<whose> skill is {any_skill:skill}"]
  learn:
    data:
      - metadata: {example: Mira learns fire ball}
        sentences:
          - "(<hero_would> (<learns>|<gains>|knows|[has] (learned|learnt)|now knows|[has] been taught|is taught|can [now] cast)|(give|grant|teach) <hero>) [the|a] [new] [spell|ability|special ability] [called] <known> [spell|ability]"
          - "(add|give|teach|grant|put|write) [the] [spell|ability] <known> [spell|ability] (to|on) (<hero>|<whose> (spells|spell list|sheet|abilities))"
          - "[a] new (spell|ability|skill) for <hero> (<known>|{any_skill:talent})"
          - "<hero> (is|becomes) {book_ability:talent}"
          - "(<hero> (<learns>|<gains>)|(give|grant|teach) <hero>) ([the|a] [new] skill [called|of|in] {any_skill:skill}|[the] {any_skill:skill} skill|{any_skill:skill} as a [new] skill)"
          - "(<hero> (<learns>|<gains>)|(give|grant|teach) <hero>) ([the|a] [new] (spell|ability|special ability) [called|of] {any_ability:ability}|the {any_ability:ability} (spell|ability))"
          - "(<hero> (learns|has learned)|teach <hero>) [how to cast <known>|{any_skill:talent}]"
          - "<hero> (learns|gets|gains) (a [new] (skill|spell|ability)|something [new])"
  forget:
    data:
      - sentences:
          - "<hero> (forgets|loses|unlearns|no longer (has|knows)) [the] (<known>|{talent}) [spell|skill|ability]"
          - "(remove|take) [the] (<known>|{talent}) [spell|skill|ability] [away] (from|off) <hero>"
        rare: ["<hero> (doesn't|shouldn't) (have|know) (<known>|{talent}) [any more|anymore] (take (that|it) (off|away)|remove (that|it))"]
  rename:
    data:
      - rare: ["rename [the] {absent:who} (to|as) {new_name:name}"]
  remove:
    data:
      - slots: {delete: true}
        rare: ["(delete|erase) [the] {absent:who} [entry|from the list]"]
      - rare: ["(remove|get rid of) [the] {absent:who}"]
  read_sheet:
    data:
      - metadata: {example: "Read Boris's sheet"}
        sentences:
          - "[<tell_me>|<tell_about>|what's on|pull up|list] <whose> [full] ([character] sheet|stats|character|skills|skill|spells|abilities|[special] ability|gear|equipment|occupation|details)"
          - "[<tell_me>|what are] [the] ([character] sheet|stats) (for|of|on) <hero>"
          - "(who is|tell (me|us) about|describe|look up) <hero>"
          - "(what|which) [skills|spells|abilities|gear|armor] (does|can|is) <hero> (have|know|do|cast|wearing|carrying|wear)"
  explain_spell:
    data:
      - metadata: {example: "What does the wave spell do?"}
        sentences:
          - "[<tell_me>] what (does|do) [the|a|an] [spell] ({spell}|{book_ability:spell}) [spell|ability] (do|mean|give [you]) [again]"
          - "{spell} (what (does|is) (that|it) [do|mean]|how does (that|it) work)"
          - "<tell_me> what [the] {spell} [spell] (does|is)"
          - "how (does|do) [the|a|an] ({spell}|{book_ability:spell}|{guarding:spell}) [spell|ability] work [again]"
          - "<tell_about> [the|a|an] ([spell] {spell} [spell]|{hardy:spell} [ability]|{book_ability:spell} ability|{guarding:spell}) [again]"
          - "((what|which) spells (are there|exist|can (i|we) learn)|(list|what are) [all] the spells)"
        lists:
          guarding: {values: [{in: guarding, out: guard}]}
          hardy: {values: [hardy]}
  explain_kind:
    data:
      - metadata: {example: "How tough is a dragon?"}
        sentences:
          - "how (tough|strong|dangerous|good|hard|nasty|powerful|bad) (is|are) [a|an|the] {kind}"
          - "<tell_about> [a|an|the] {kind} [stats|like|entry|bonus]"
          - "[what are|<tell_me>|look up] [the] (stats|numbers|entry) (for|of|on) [a|an|the] {kind}"
          - "(how many hits|what bonus|what stats) (does|do|has|have|would) ((a|an) {kind}|{absent:kind}) [have|get|got]"
          - "what bonus (does|do) [the] {kind} (have|get)"
          - "what (can|does) (a|an) {kind} do"
          - "((what|which) (opponents|monsters) (are there|do you know)|list [all] the monsters)"
  explain_rule:
    data:
      - metadata: {example: "How does initiative work?"}
        sentences:
          - "how (does|do) [the] ({rule}|{spells_rule:rule}) work [again]"
          - "what (does|do) {rule} do"
          - "<tell_about> [the] ([rule|rules] [for|on|about] {rule}|{rule} (rule|rules)|rules)"
          - "<tell_me> how [the] {rule} (works|work)"
          - "(what happens (on|in|with|at)|who wins [on]) {rule}"
        lists:
          spells_rule: {values: [spells]}
      - slots: {rule: characters}
        sentences: ["how do (i|we|you) (make|create|build) a character"]
