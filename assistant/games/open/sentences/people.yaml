expansion_rules:
  with_health: "[with|at|who has|each with] {total:hit_points} <hit_points> [each]"
  some: "({count}|{one:count}|{another:count}) [more]"
  taking_part: "(playing|joining [us]|in the game)"

lists:
  opponent: {wildcard: true, ends_at: [with, at, who, each, to, called, named, clock, counter, player, players, points, point]}
  odd_opponent: {wildcard: true, kind: plain, ends_at: [to, player, players, character, called, named, counter, clock]}
  another: {values: [{in: another, out: 1}]}

intents:
  add_players:
    data:
      - metadata: {example: Add a player called Anna}
        sentences: ["[<i_want>] (add (a|another) [new]|new) (player|character) [(called|named) {new_name:name}]"]
      - metadata: {exact: true}
        rare:
          - "[<i_want>] ((add|make|create) [a|another] [new]|new) (player|character|team) [called|named] {stranger:name} [<with_health>]"
          - "[<i_want>] add {stranger:name} <with_health>"
          - "[<i_want>] add ([the] players {strangers:names}|{strangers:names} (to the game|as (a player|players))|{capitals:names})"
          - "([the|our|tonight's] (players|characters|teams) [tonight] are|playing (tonight|today) (are|is|we have)|the party is) {capitals:names}"
          - "([the|our] players are|players) {strangers:names} and {stranger:name}"
          - "{capitals:names} (and {stranger:name} are <taking_part>|(joins|join) [us|in|the (game|party|table)]) [tonight|today]"
          - "((i'm playing|my name is|my character is [called]) {capitals:names}|(deal|count) {capitals:names} in)"
  add_opponents:
    data:
      - metadata: {example: Add three goblins with seven hit points each}
        sentences: ["add <some> {opponent:kind} <with_health>"]
        rare:
          - "[<i_want>] (add|bring in|there (is|are)|we (meet|are fighting|face)|here (comes|come)) <some> {opponent:kind} [(called|named) {stranger:name}] <with_health>"
          - "(bring (in|on)|enter) [the] {off_stage:kind}"
          - "(add|bring in) (<some>|the) {kind} [(called|named) {stranger:name}]"
          - "<some> [more] {kind} (appear|appears|arrive|arrives|attack|attacks|(show|shows) up|(join|joins) [the fight]) [<with_health>]"
          - "((add|create) (a|an) [new]|new) (opponent|monster|enemy|npc) [(called|named) {stranger:name}] [<with_health>]"
  ask_first:
    data:
      - slots: {meant: add_players, question: "Add {names} to the players?"}
        rare:
          - "(add|my name is|[the] players are) {strangers:names}"
          - "{strangers:names} ((is|are) <taking_part>|joins|join|(wants|want) to (play|join)) [us|tonight|today]"
      - slots: {meant: add_opponents, question: "Add {kind} to the opponents?"}
        rare: ["(add|bring in) <some> {odd_opponent:kind}", "the {odd_opponent:kind} has {total:hit_points} <hit_points>"]
  remove:
    data:
      - sentences: ["remove <who>"]
        rare:
          - "(remove|dismiss|get rid of|take out|drop) [all] <who> [from [the] (game|table|fight|order|initiative [order]|turn order)]"
          - "[all] [the] {foe:who} (flees|flee|(runs|run) (away|off)|surrenders|surrender|leaves|leave|escapes|escape)"
  wound:
    data:
      - metadata: {example: Thorin takes seven damage}
        sentences: ["<lead> {who:targets+} takes <figure> damage"]
        rare:
          - "<lead> ({who:_}|i|he|she|it|that|they) ((hits|hit) <targets> for <amount> [<harm>]|(deals|deal|does|do) <amount> [<harm>] to <targets>)"
          - "<lead> <targets> (took|lost) <amount> <wounds>"
          - "<lead> <targets> (takes|take) [some] damage"
          - "<lead> <targets> <suffers> <amount> <wounds> from [the] ({who:_}|{saved:_}|{reason:_})"
      - metadata: {exact: true}
        rare: ["<lead> <newcomer> (takes|took|suffers) <amount> <harm>"]
  heal:
    data:
      - metadata: {example: Thorin heals five}
        sentences: ["<lead> <targets> (gains|gain) <amount> <hit_points>"]
        rare:
          - "<lead> ({who:_}|i|he|she) <heals> <targets> [for|by] <amount> [<wounds>]"
          - "<lead> <targets> (drinks|drink) a [healing] potion [of healing] [and] [for|heals|regains|gets back] <amount> [<wounds>]"
          - "<lead> (give <targets> <amount> <hit_points>|(add|give) <amount> <hit_points> to <targets>|<targets> (gets|get) <amount> <hit_points>)"
      - slots: {full: true}
        rare: ["<targets> (is|are) (at|on) full <hit_points> [again]"]
  read_sheet:
    data:
      - sentences: ["read <whose> sheet"]
        rare: ["[<tell_me>|what's on|what are] <whose> ([character] sheet|stats|counters|numbers)", "what (does|do|has|have) <who> (have|got)"]
  how_is:
    data:
      - rare:
          - "how many {foe:who} [are] [still] (left|standing|there)"
          - "([<tell_me>|list|what are] [all] [the|our] counters|what are (you|we) (counting|tracking)|how do things stand)"
