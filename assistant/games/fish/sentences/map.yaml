verbs:
  travels: [move|swim|go|head|travel|continue|explore, "push|press|carry on", keep (going|swimming|heading)]

expansion_rules:
  party: "(we|<rare_party>|<i_want>|the party|the group|everyone|everybody|they|i)"
  so_far: "({small:count}|{one:count})"
  hexes: "<so_far> [more] (hex[es]|space[s]|step[s]|turn[s])"

lists:
  map_number: {range: {from: 1, to: 40}}

intents:
  travel:
    data:
      - metadata: {example: We swim north-east}
        sentences:
          - "[<party>] [all] [<tries_to>] <travels> [the party|us] [<hexes>] [to the|towards the|due] {way:direction} [again]"
          - "[<party>] [all] [<tries_to>] <travels> [the party|us] [to the|due] {way:direction} [for] <hexes>"
          - "<hexes> {way:direction}"
          - move the party
  place_party:
    data:
      - metadata: {example: "Put the party at column five, row seven"}
        sentences: ["((put|move|place|set) (the party|us)|the party is|we are) (at|to|in|on) column {map_number:column} row {map_number:row}"]
  look_around:
    data:
      - metadata: {example: "What do we see?"}
        sentences:
          - "what (do|can|does) (we|i|the party|they) see [here|around us|from (here|this hex|where we are)|[to the] {way:direction}]"
          - "[<party>] (look[s]|have a look|take a look) (around|about|[to the] {way:direction})"
          - "what (is|lies) (around [us|here]|nearby|in sight|out there|[to the] {way:direction} [of us|of here])"
          - "describe (our|the) (surroundings|area|water|view|hex)"
  where_is_the_party:
    data:
      - metadata: {example: "Where is the party?"}
        sentences:
          - "where (is the party|(are we|am i) on the map)"
          - "(what|which) hex (are we (in|on)|is this)"
          - "what's our (position|location)"
