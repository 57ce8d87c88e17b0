verbs:
  bites: [bite, attack]
  casts: [cast]
  takes: [take]
expansion_rules:
  attacker: "[the] {who:attacker}"
  defender: "[the] {who:defender}"
intents:
  bite:
    data:
      - sentences: ["<attacker> <bites> [<defender>]"]
  shock:
    data:
      - sentences: ["<attacker> shocks {who:targets+}"]
  roll_attribute:
    data:
      - slots: {attribute: swim}
        sentences: ["roll {whose:who} swim"]
  task:
    data:
      - slots: {attribute: swim}
        sentences: ["{who} swims against difficulty {small:difficulty}"]
  contest:
    data:
      - sentences: ["{who} races <defender>"]
  cast_spell:
    data:
      - sentences: ["{who:caster} <casts> a spell"]
  wound:
    data:
      - sentences: ["{who:targets+} <takes> {small:amount} (wound|wounds)"]
  heal:
    data:
      - sentences: ["heal {who:targets+} [{small:amount}]"]
  set_levels:
    data:
      - sentences: ["revive {who}"]
  sunrise:
    data:
      - sentences: ["the sun comes up"]
  how_is:
    data:
      - sentences: ["how's {who} [doing]"]
