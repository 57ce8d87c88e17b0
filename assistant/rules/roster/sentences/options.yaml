expansion_rules:
  option_ref: "[the] [option|rule] {option} [rule|rules|option|table]"

intents:
  set_option:
    data:
      - slots: {"on": true}
        sentences:
          - "[<i_want>] ((turn|switch|put) on|enable|activate|use|start using|play with|allow|we're (using|playing with)|we use|bring in|add|go with|we want|i want) <option_ref>"
          - "[<i_want>] [turn|switch|put|set|have|get|leave] <option_ref> [is|are] [switched|turned] [back] (on|enabled|in play)"
          - "(let [the]|make it so [that] [the]|from now on [the]) {option}"
      - slots: {"on": false}
        sentences:
          - "[<i_want>] ((turn|switch) off|disable|deactivate|(don't|do not) use|stop using|play without|no more|no|drop|get rid of|we're not using|let's not (use|play with)|(we|i) don't (want|need|use)|skip|lose|ditch) <option_ref> [anymore]"
          - "[<i_want>] [turn|switch|set|have|leave] <option_ref> [is|are] [switched|turned] [back] (off|disabled)"
      - slots: {"on": true}
        rare: ["(we'll|let's) (do|try|have|go with|play) <option_ref>"]
  list_options:
    data:
      - metadata: {example: "What are the table options?"}
        sentences:
          - "[<tell_about>|list|which] [the|our] (table options|house rules|optional rules) [are on|are there|are we using]"
          - "(what|which) options are (on|there|set)"
          - "(is|are) <option_ref> (on|off|enabled|turned on)"
          - "are we (using|playing with) <option_ref>"
