verbs:
  rolls: [roll|throw|toss|chuck]

expansion_rules:
  i_rolled: "((i|we|he|she|they|it|the gm|the referee) (got|rolled|threw|have|has|gets|rolls)|i've (got|rolled)|that's|it's|that makes|that comes to|it comes to|[my|the] (total|roll) [is|was|of]|rolled|got|i make (that|it)|it adds up to|they add up to)"
  face_run: "({faces:faces+} [and] {faces:faces+}|{like_faces:faces})"
  rare_for_them: "for (him|her|it|them|{who:_})"
  # For one roll only.
  dice_from: "{roll_source:source}"

lists:
  roll_source:
    values:
      - {in: "((you|the box) [can] roll [it|this one|<rare_for_them>]|with your dice|with virtual dice)", out: box}
      - {in: "((with|using|use|by|on) [the] camera)", out: camera}
      - {in: "((i'll|we'll|let me) (roll|call) [it|this one|them] [out|myself|ourselves]|with (my|our) own dice|with real dice)", out: called}

intents:
  read_dice:
    data:
      - metadata: {example: Read the dice}
        sentences:
          - "(read|count|add up|total [up]|[have a|take a] look at|tally [up]|check|scan|count up|sum [up]) [out|me|us] [the|my|these|our|those] (dice|tray|throw) [in the tray|on the table] [and tell (me|us) (what (i|we) (got|rolled)|the total)]"
          - "(read|count|add up|total) my roll"
          - "(what did (i|we) (roll|throw|get)|(read|<tell_me>) what (i|we) (rolled|threw|got))"
          - "what's (in the tray|on the dice)"
          - "what do (the|my|these) dice (say|show|add up to)"
          - "[what's] the total (in the tray|on the dice)"
  roll_again:
    data:
      - metadata: {example: Roll that again}
        sentences:
          - "[<i_want>] <rolls> [that|it|them|those|the same [dice|thing]|those dice|the dice] (again|one more time|once more)"
          - "(same [roll|dice|thing] (again|one more time|once more)|do (that|it) again|[do|make|give me] (another|one more) (roll|[one] of those [rolls]) [like that|of the same|[with the] same dice])"
      - slots: {in_its_place: true}
        sentences: ["[<i_want>] (reroll|re roll) [that|it|them|those|the dice]"]
  call_total:
    data:
      - requires_context: {when: dice}
        metadata: {example: I got twenty-three}
        sentences:
          - "[<i_rolled>] [only|just] [a|an|a total of] {total} [total|in total|altogether|in all|for (the|my|his|her) (swim|bite|attack|defence|defense|roll)]"
          - "[the] {who:roller} [only] (got|rolled|threw|has|gets|rolls|get|roll) [only] [a|an|a total of] {total}"
          - "{total} for [the] {who:roller}"
        rare: ["[<i_rolled>] [a] (natural|nat) {total}"]
      - requires_context: {when: fate_dice}
        sentences: ["[<i_rolled>] [a] ([plus] {0..9:total}|minus {1..9:-total})"]
  call_faces:
    data:
      - requires_context: {when: dice}
        metadata: {example: "A six, two fives and a three"}
        sentences:
          - "[<i_rolled>|the dice (are|show|say)|[the] {who:roller} (got|rolled|threw)] <face_run>"
  roll_for_me:
    data:
      - requires_context: {when: dice}
        metadata: {example: You roll this one}
        sentences: ["[you] roll (it|them|this one|that one|this time|these) [yourself]", "you roll for (him|her|them|it|[the] {who:_})"]
  set_dice_source:
    data:
      - slots: {source: box}
        metadata: {example: You roll for us}
        sentences:
          - "(you|you'll have to|you'd better|you do) [can|should] (roll|do the rolling|do the (dice|rolls)|handle the (dice|rolls|rolling)) [the dice|everything|all the dice] [for (us|everyone|everybody)] [<from_now_on>]"
          - "[<from_now_on>] (roll [the dice|everything] for us|(do|handle|take over) [all] the (rolling|rolls|dice) [for us]) [<from_now_on>]"
          - "([go back to|start] (rolling|roll) [the dice|everything] yourself|(go back to|start) rolling [the dice] for us)"
          - "<from_now_on> you (roll|do the rolling) [the dice|everything] [for us]"
          - "[<i_want>] (use|switch to|go back to|back to) [the|your] [own] (virtual|digital|electronic|automatic|computer|box) (dice|rolls|rolling)"
          - "[<i_want>] ((use|go back to) your [own] dice|let the box roll|have (you|the box) roll|stop using the camera) [for us]"
      - slots: {source: camera}
        metadata: {example: Use the camera for dice}
        sentences:
          - "[<i_want>] (use|start using|switch [over] to|go [back] to|back to|turn on|roll (with|under)|roll in the tray with) [the] camera [dice|mode|for [the|our] (dice|rolls)|to read [the|our] (dice|rolls)] [<from_now_on>]"
          - "[<from_now_on>] (read|watch) (the|our) (dice|rolls) (with the camera|by camera|<from_now_on>) [<from_now_on>]"
          - "((let|have) the camera (read|do|watch|handle) (the|our) (dice|rolls|reading)|camera dice) [<from_now_on>]"
      - slots: {source: called}
        metadata: {example: "We'll call out our own rolls"}
        sentences:
          - "(<i_want>|we|let us) (call out|call|say|announce|shout out|read out|tell you) [our|my|the] [own] (rolls|dice|totals|results|numbers) [ourselves|out loud|to you] [<from_now_on>]"
          - "(<i_want>|we|we're) (roll|rolling|throw|throwing|use|using) ((our|my) own [dice|rolls]|(real|physical) dice|[the dice|for] (ourselves|myself)) [and (tell you|call (them|it) out|call out|shout out|say|read out) [the (results|totals|numbers)]] [<from_now_on>]"
          - "(we'll|i'll) (do|handle|take over) the (rolling|rolls|dice) [ourselves] [<from_now_on>]"
          - "[<from_now_on>|don't roll for us] (<i_want>|we) (tell you|say|call out) what (we|i) (roll|rolled|get|got) [<from_now_on>]"
          - "[use|switch to] (manual|called|spoken) (dice|rolls|rolling)"
