# Words and commands that every game shares. Quote anything that YAML would read as true, false or a list.
skip_words: [
  please, okay, so, um, uh, er, erm, well, right, alright, all right, now, then, and, just, hey, oh, hmm,
  the, can you, could you, would you, will you, can we, could we, for me, for us, thanks, thank you,
  go ahead and, tablehand, jarvis, box,
]

expansion_rules:
  "yes": "(yes|yeah|yep|yup|sure|correct|do it|go ahead|go on|that's right|confirm|of course|yes please)"
  nope: "(no|nope|no thanks|don't|wrong)"
  cancel: "(cancel|never mind|forget it|forget that|abort|call it off|drop it)"

lists:
  small: {range: {from: 0, to: 12}}
  count: {range: {from: 1, to: 30}}
  total: {range: {from: 1, to: 120}}

intents:
  help:
    data:
      - sentences: ["help [me]", "what can (i|we) (say|do)", "what can you do"]
  where_are_we:
    data:
      - sentences: ["where (are|were) we", "what are (you|we) waiting for"]
  repeat:
    data:
      - sentences: ["repeat [that]", "say [that|it] again", "what did you say"]
  why:
    data:
      - sentences: ["why [{small:number}]", "explain [that]"]
  single_dice:
    data:
      - sentences: ["what were the [individual|single] dice"]
  who_is_playing:
    data:
      - sentences: ["who's playing"]
  save:
    data:
      - sentences: ["save [the game]"]
  cancel:
    data:
      - sentences: ["<cancel> [that|the spell|the bite|the roll]"]
  undo:
    data:
      - sentences: ["(undo|go back) [that]"]
  redo:
    data:
      - sentences: ["redo [that]"]
  answer_query:
    data:
      - requires_context: {when: yes_no}
        sentences: ["<yes>"]
      - requires_context: {when: query}
        sentences: ["[the] {query_option:option} [one]"]
  dismiss_query:
    data:
      - requires_context: {when: query}
        sentences: ["<nope>", "neither"]
  answer_choice:
    data:
      - requires_context: {when: choice}
        sentences: ["[the] {choice}"]
  answer_number:
    data:
      - requires_context: {when: number}
        sentences: ["{small:number}", "{count:number}"]
