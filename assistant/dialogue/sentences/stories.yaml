# Cubes for plain storytelling. The rules named spell_... are in spells.yaml.
expansion_rules:
  story_roll: "[<spell_will>] (roll|throw)"
  story_give: "(give (me|us)|deal [me|us]|draw|i (want|need)|can (i|we) have)"
  story_kind: "[story|picture|{cube_set:sets+} [story]]"
  story_more: "({story_count:count} (more|extra)|another [one]|an extra)"

lists:
  story_count: {range: {from: 1, to: 99}}
  story_few: {range: {from: 1, to: 9}}

intents:
  roll_story:
    data:
      - sentences:
          - "(roll|throw) ({story_few:count} [story|{cube_set:sets+}]|{cube_set:sets+}) (cubes|cube)"
        rare:
          - "(<story_roll> [me|us]|<story_give>) {story_count:count} [of] [my|our] <story_kind> (cubes|cube) [from {cube_set:sets+} [set|sets|box]]"
          - "(<story_roll> [me|us]|<story_give>) [some|all [of]] [my|our] {cube_set:sets+} [story] cubes"
          - "<story_roll> [{story_count:count} from] {cube_set:sets+} (set|sets|box)"
          - "<story_roll> {story_count:count} (story|picture|{cube_set:sets+}) dice"
      - slots: {count: 1}
        sentences: ["(roll|throw) a <story_kind> cube"]
        rare: ["<story_give> a <story_kind> cube"]
      - slots: {count: 3}
        rare: ["([<story_give>|<story_roll>] [a|another] story (prompt|starter|idea)|let's (tell|make up) a story)"]
  roll_more_cubes:
    data:
      - requires_context: {when: cubes_read}
        sentences: ["[roll|add] ({story_few:count} more|another) [cube|cubes]"]
        rare: ["[<story_roll>|<story_give>|add] (<story_more> [<story_kind> (cube|cubes)] [from {cube_set:sets+} [set]])", "add (a|{story_count:count}) <story_kind> (cube|cubes)"]
  reroll_cubes:
    data:
      - requires_context: {when: cubes_read}
        sentences: ["(reroll|re roll) <spell_cubes>"]
        rare: ["[<spell_will>] ((reroll|re roll|rethrow) (<spell_cubes>|{that_cube:cubes+})|(roll|throw) <spell_cubes> again)"]
  reroll_story:
    data:
      - requires_context: {when: cubes_read}
        sentences: ["roll them [all] again"]
        rare: ["((reroll|re roll) (them [all]|all [of them]|everything|[all] [my] cubes)|(roll|throw) (them all|all of them|[all] [my] cubes) again|[a] new story)"]
  next_cube:
    data:
      - requires_context: {when: cubes_read}
        sentences: ["next [cube|one]"]
        rare: ["(what's|<spell_tell>|on to) next (cube|one|picture)", "next picture"]
  use_cubes:
    data:
      - requires_context: {when: cubes_read}
        rare: ["((i|we) [have] used|[i'm|we're] done with|(tick|cross) off) <spell_cubes>", "<spell_cubes> (is|are) (used|done)"]
  cubes_left:
    data:
      - requires_context: {when: cubes_read}
        sentences: ["(which|what) [ones|cubes] (are|is) left"]
        rare: ["how many [cubes] ([are] left|to go)", "(which|what) [ones|cubes] (remain|remains|(haven't|have not) (i|we) used [yet]|have (i|we) not used [yet])"]
