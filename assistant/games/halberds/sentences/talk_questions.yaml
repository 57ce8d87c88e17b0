# Rarer wordings of the look-ups. Those for when `asking` go by their key words alone.

intents:
  how_is:
    data:
      - slots: {who: "@foes||who"}
        rare: ["(what|who) is [still] (standing|left|up|alive) on (their|the other) side [and] [with how many hits]"]
      - rare: ["[quick] (hit[s]|status|health) check [everyone|everybody] both sides"]
      - slots: {who: all opponents}
        rare: ["(are there any (enemies|opponents|monsters|foes) [still] [left|standing|up]|(enemy|enemies|opponent|foe) (status|hits|health))"]
      - slots: {who: "*"}
        rare: ["(who|which of us) is ([the] (most|worst) (hurt|wounded|injured|off)|hurt [the] (worst|most)) [in the party|of us]"]
      - slots: {who: "@they||who"}
        rare: ["which [one|of them|of those] is [the] (most|worst|more|worse) (hurt|wounded|injured|off)", "is (anything|anyone|anybody) [else] still (standing|up|alive|fighting)", "how many (now|are there|of them are there)"]
      - requires_context: {when: asking}
        expansion_rules:
          state: "(hurt|wounded|wounds|hits|health|healthy|damage|alive|dead|down|up|doing|looking|left|status|shape|condition|okay|fine|injured|hp|hit points|standing|conscious|awake|around|max|maximum|flaming|burning|on fire|bleeding|stunned|broken|leg|arm|rib|bone|heal[s])"
          someone: "(<who>|<whose>)"
        rare: ["[how] [<state>] <someone> [{small:_}|{tool:_}|weapon] <state>", "[how] <state> <someone>", "how (is|are|about|many) <who>", "what about <who>", "(who|anyone|anybody|everyone|everybody) <state>", "how many hits (make|now|total)", "how many hits <who> each", "how many {absent:who} (left|there|standing)"]
      - rare: ["(who is winning|(hits|count|headcount) [everyone|everybody|all round]|where is (everyone|everybody) at|is the flaming (weapon|sword) still (on|going|burning|active))", "{foe:who} count"]
  whose_turn:
    data:
      - requires_context: {when: asking}
        rare: ["[{who:_}] (initiative|(whose|my|our|their) (turn|go)|who (next|first)) [{who:_}]", "is {who:_} (turn|go)"]
      - rare: ["(initiative|[everyone|everybody|all] roll [for] initiative|which side (goes|is up|acts) [next|first]|who (has|has got|got) <initiative>)"]
  who_guards:
    data:
      - requires_context: {when: asking}
        rare: ["[{hero:_}] (guarding|guarded|protecting|protected) [{hero:_}]"]
      - rare: ["is (anyone|anybody|{hero:_}) [still] guarding (anyone|anybody|<ward>)"]
  read_sheet:
    data:
      - requires_context: {when: asking}
        expansion_rules:
          part: "(sheet|stats|good|job|class|skill[s]|spells|abilities|ability|gear|armor|shield|items|inventory|carrying|wearing|equipment|occupation|gold|know[s]|cast)"
        rare: ["(<whose>|<who>) <part> [{spell:_}]", "<part> <who> [got]", "what <hero> (have|got|has)", "(do[es]|has) <hero> (have|got)"]
      - rare: ["<tell_me> (<whose> stat block|who <hero> is|what <hero> (can do|has|is good at|knows))", "((show|read) [me|us]|pull up) <hero>"]
      - slots: {who: "*"}
        rare: ["(<tell_about>|<tell_me>) (everyone's|everybody's|all [the|our]|our|the character) (characters|sheets|skills)"]
      - slots: {who: "@same||who"}
        rare: ["(stats|sheet|inventory)"]
  explain_spell:
    data:
      - rare: ["(what (does|is) {it:spell} [spell] do|how does {it:spell} [spell] work|how long does [a] {spell} [spell] last|(what|which) spells can {hero:_} learn)"]
      - requires_context: {when: just_explain_spell}
        rare: ["[what about] {spell}"]
      - requires_context: {when: asking}
        rare: ["(what|how [far]|does|explain|is|can) ({spell}|{book_ability:spell}) (do[es]|work[s]|mean|hit|hurt|area|need|reach)", "(what is|explain|about) {spell}"]
  explain_kind:
    data:
      - rare: ["({kind} (stats|stat block)|what do[es] [a|an] {kind} (have|get) [again])", "what (do|does|would) (i|we|{hero:_}) know (about|of) [a|an] {kind}", "what (is|are) {whose:kind} (stats|[special] (abilities|powers))", "(what (can {foe:kind} do|is {foe:kind} good at)|(is|are) [the] {foe:kind} weak (against|to) anything)"]
      - requires_context: {when: asking}
        rare: ["(bonus|stats|tough|strong|dangerous|special) {kind}", "{kind} (bonus|stats|worse|better|weak|weakness[es]|stronger|weaker|dangerous) [{place:_}]", "(what|do[es]|has) {foe:kind} (weak|weakness[es]) [against|to]", "what {kind} (get|add|roll with)", "(how (tough|strong|dangerous) {foe:kind}|{foe:kind} (good|tough|strong) [fighting])", "(about|what is) (a|an) {kind}"]
      - requires_context: {when: after_add_foes}
        slots: {kind: "@same||foe"}
        rare: ["what can <he> do"]
      - requires_context: {when: just_explain_kind}
        rare: ["(and|what about) [a|an] {kind}"]
  explain_rule:
    data:
      - requires_context: {when: asking}
        rare: ["(how|what) {rule} (work[s]|rule[s])", "(rule[s]|explain|what happens|what roll) {rule}", "can [{hero:_}] (cast|sneak|climb|swim|run) [spells] (in|with|wearing) {worn:rule}"]
        lists:
          worn: {values: [{in: "([light|heavy] armor|shield)", out: armor}]}
      - rare:
          - "(how (do[es]|can) (i|we|you|{hero:_}) {how_to:rule}|what (do[es]|is) [a|an] {rule} (mean|give [you]|do)|what is [a] {term:rule}|what does {term:rule} mean|what does it mean (that|when|if) (you are|{hero:_} is) {term:rule})"
          - "{asked_about:rule}"
        lists:
          how_to: {values: [{in: "(heal|recover|get [<their>] hits back)", out: healing}, {in: "(learn [new] (spells|skills|things)|level up|advance)", out: learning}, {in: "(attack|fight|roll)", out: rolls}, {in: "cast [a spell|spells]", out: spells}, {in: "(lose|get|win|keep) the initiative", out: initiative}]}
          term: {values: [{in: "(beating|injured|down [and out]|strenuous)", out: conditions}]}
          asked_about:
            values:
              - {in: "((how (many hits|much damage) (for|is|does)|what (does|is)) a difference of {small:_} [do|mean|worth]|how many hits [do you take] if you (lose|win) by {small:_}|how much do (you|i|we) (have|need) to (win|beat (it|them)) by [to (do|deal|get)|for] {small:_} hit[s])", out: hits}
              - {in: "([what] do[es] [a] [light|heavy] (armor|shield[s]) (stop|prevent|block|affect) [you] [{reason:_}]|how (much|many hits) do[es] [a] [light|heavy] (armor|shield) (help|give|add) [you]|can ({hero:_}|a ({trade:_}|mage)) (wear armor [and [still] (do|cast) (spells|magic)]|(use|carry) a shield))", out: armor}
              - {in: "what [happens] (if|when) ((we|i|they|it's a) tie|it's the same number)", out: ties}
              - {in: "(what (is|does|happens (on|with|at)) [a|an] {two_dice:_} [do|mean] on the death [and dismemberment] table [do|mean]|death table {two_dice:_})", out: death}
              - {in: "(what happens (if|when) (you|someone|somebody) (has|have) no hits left|what happens (if|when) (you|i|we|someone|somebody) (hit[s]|reach[es]|(get[s]|drop[s]|go[es]) [down] to) (zero|one|two) [hit[s]]|what happens (if|when) you are (at|on) (zero|one) [hit[s]]|what does it mean to be (injured|down)|(what can you do|can you (fight|act)) ((at|on|with) (zero|one) hit[s]|when you are injured))", out: conditions}
              - {in: "(what (do|should) (i|we|you) [need to] roll [to hit]|how do the dice work [in this game])", out: rolls}
              - {in: "how long does (it take to (heal|recover)|(healing|recovery) take)", out: healing}
              - {in: "what (do[es]|should) (the referee|i) add [for [a] (boss|thug[s]|bosses)]", out: bonuses}
              - {in: "(give (everyone|everybody|{hero:_})|(everyone|everybody|{hero:_}) get[s]) {0..9999:_} (xp|experience [points])", out: learning}
