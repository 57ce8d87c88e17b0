# Who is at the table. A game may replace any rule here, and add to any list, verb family or intent.
expansion_rules:
  who: "[the] {who}"
  whose: "[the] {whose:who}"
  rare_one_more: "{one_more:count}"
  their: "(his|her|its|their|my)"
  targets: "[both] ([the] {who:targets+}|{all_of_us:targets+})"
  anybody: "(<who>|{all_of_us:who}|we)"

lists:
  one_more: {values: [{in: "a (second|third|fourth|fifth)", out: 1}]}
  all_of_us:
    values: [{in: "(everyone|everybody|the [whole] party|all [the] players|all of us|we all|each player|the players)", out: "*"}]

intents:
  rename:
    data:
      - sentences: ["(rename <who>|change <whose> name) (to|as) {new_name:name}", "<who> is now (called|named) {new_name:name}"]
  remove:
    data:
      - slots: {delete: true}
        sentences: ["(delete|erase) [the character] <who> [from the game]"]
  add_nickname:
    data:
      - sentences:
          - "<whose> nickname is {new_name:name}"
          - "(give <who> the nickname|nickname <who>|<who> (also goes by|goes by|answers to|is also called)) {new_name:name}"
