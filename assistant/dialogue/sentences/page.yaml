intents:
  tell_address:
    data:
      - sentences:
          - "[what's|what is|say|read|repeat|tell (me|us)] pairing code [again]"
          - "[what's|what is|say|read|repeat|tell (me|us)] (web|page|page's|web page) address [again]"
          - "(pair|connect) (a|my|another) phone"
          - "how do (i|we) (pair|connect) [(a|my|our) (phone|phones)]"
