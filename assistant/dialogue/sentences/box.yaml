expansion_rules:
  box_test: "(self test|selftest|self check|hardware (test|check)|system (test|check)|diagnostics|diagnostic)"
  box_farewell: "(goodnight|good night|goodbye|(that's us|we're|we are) (done|finished) [for (tonight|the night|today)])"
  box_off: "(shutdown|(shut|power) [yourself|it|everything] (down|off)|(switch|turn) [yourself] off)"

intents:
  quit:
    data:
      - metadata: {example: Quit}
        sentences: ["(quit|exit) [[the] (game|program)]", "close [the] program"]
      - metadata: {example: Shut down}
        slots: {power_off: true}
        sentences:
          - "[<box_farewell>] [<i_want>|you can|[it's] time to] <box_off> [for (tonight|the night|today)]"
  box_menu:
    data:
      - metadata: {example: System menu}
        sentences: ["[open] [the] (system|power) menu"]
  self_test:
    data:
      - metadata: {example: Self test}
        sentences:
          - "[run|start|do|begin] [a|the|your] <box_test>"
          - "(test|check) (yourself|your (parts|hardware)|[the] hardware)"
          - "test [the|your] (buttons|speaker|camera)"
  sound_check:
    data:
      - metadata: {example: "Testing, one, two, three"}
        sentences:
          - "testing [testing] one two [three]"
          - "testing testing"
          - "(sound|microphone|mic) (check|test)"
          - "(test|check) [the|your] (microphone|mic)"
  skip_test:
    data:
      - requires_context: {when: self_test}
        sentences: ["skip [it|that|this] [one|step|test|button]", "(it|that) (doesn't|does not) work", "nothing happens"]
  end_test:
    data:
      - requires_context: {when: self_test}
        sentences: ["(stop|end|cancel|finish|leave) [the] (test|testing|<box_test>)", "cancel [that|it]", "never mind"]
  give_tour:
    data:
      - metadata: {example: Give me the tour}
        sentences:
          - "[give (me|us)|start|play|repeat|take] [a|the] (tour|introduction) [again]"
          - "introduce yourself"
          - "how do (i|we) use you"
