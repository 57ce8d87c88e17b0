# Words and commands that every game shares. Quote anything that YAML would read as true, false or a list.
# An `example` is offered to someone who is lost, and listed in docs/what-you-can-say.md.

# These may stand anywhere in a command.
skip_words: [
  please, okay, so, um, uh, er, erm, well, right, alright, all right, now, then, and, just, hey, oh, hmm,
  the, can you, could you, would you, will you, can we, could we, for me, for us, thanks, thank you,
  go ahead and, tablehand, jarvis, box, i'd like you to, i want you to, i need you to, i think, i guess,
  would you mind, if you would, if you could, if you don't mind, will ya, mate, cheers, hang on, hold on, at the moment, for now, exactly, and roll it, go ahead and roll, ugh, ah, whoa, wow, yay, argh, let's see, you may, kindly, go ahead, if you please, for a second, for a moment, you can, you know, meanwhile, suddenly, this time, right now, real quick, quickly, also, too, as well, anyway,
]

expansion_rules:
  "yes": "(yes|yeah|yep|yup|sure|correct|do it|go ahead|go on|that's right|confirm|of course|yes please|yes do (it|that)|i did|absolutely)"
  nope: "(no|nope|nah|no thanks|don't|wrong|no don't|keep it|neither|none of them)"
  i_want: "(i want to|we'd rather|i'd rather|we'd prefer to|could i|may i|i wanna|we have to|we should|we can|see if you can|i'd like to|we want to|we'd like to|let's|let me|i'll|we'll|can i|i need to|we need to|time to|it's time to|i'm going to|we're going to)"
  tell_me: "(tell (me|us)|(let's|let me|can (i|we)) (see|hear)|remind (me|us)|let me know|show (me|us)|read (me|us)|give (me|us)|read out|read|check|say|do you know|i forget|i forgot|i can't remember|i don't know|<rare_passed_on>)"
  rare_polite: should like
  rare_somebody: "(he|she|they|we|{who:_})"
  rare_passed_on: "({who:_}|he|she|they|we|i) ((wants|want|would like|needs|need) to know|(is|are|was|were) [just] (asking|wondering)|asks|wonders)"
  tell_about: "((tell (me|us)|remind (me|us)) [about|of]|explain|describe|look up|define|(talk|walk|take|run) (me|us) through|go over|go through|run through|what is|what's|what are|what about|info on|details on|read [me|us|out])"
  last_thing: "(that|it|this|[the|that|my] [last|previous] (move|action|thing|roll|bite|attack|wound|hit|step|command|one|change|turn|result|spell|swap|heal|damage))"
  # Any roll may open with these, to ask its odds or to put it in the place of the last one.
  lead: "[{lead_in:manner}]"
  odds_word: "(odds|chances|chance|probability)"
  tries_to: "((tries|try|trying|attempts|attempt|wants|want|would like|<rare_polite>|decides|decide|is going|are going|going|is trying|are trying|is about|would like|needs|has|gets|get|goes|moves|starts) to|(has|have) a go at|(tries|try) and|tries|will|is|are|am [going to]|to|can|<rare_tries_to>)"
  have: "(have|let|see if|let's see if|let's have|i'd like|i want|we want|get)"
  from_now_on: "(from (now|here) on|from here|tonight|for (now|tonight|a (bit|while)|this (fight|bit|scene)|the rest of the (night|game|evening))|again|instead|today)"
  dice_word: "(dice|die)"

lists:
  small: {range: {from: 0, to: 12}}
  count: {range: {from: 1, to: 30}}
  total: {range: {from: 1, to: 120}}
  one: {values: [{in: "(a|an|a single)", out: 1}, {in: "(a couple of|a pair of|a couple)", out: 2}, {in: half a dozen, out: 6}, {in: a dozen, out: 12}]}
  free_answer: {wildcard: true}
  new_name: {wildcard: true, ends_at: [bite, swim, magic, with, skill, skills, ability, occupation, profession, called, named]}
  lead_in:
    values:
      - out: odds
        in: "([what are|what's|what is|tell me|give me] [the|my|our] <odds_word> [if|that|of|when|for]|how likely is it [that|if|for]|how likely (is|are)|can)"
      - out: correction
        in: "(no|sorry|[no|sorry|oops] i (meant|mean)|correction|no wait [i (meant|mean)]|[no] it (was|should be)|[no] make that)"
  letter:
    values: [
      {in: (a|alpha), out: a}, {in: (b|bravo), out: b}, {in: (c|charlie), out: c}, {in: (d|delta), out: d},
      {in: (e|echo), out: e}, {in: (f|foxtrot), out: f}, {in: (g|golf), out: g}, {in: (h|hotel), out: h},
      {in: (i|india), out: i}, {in: (j|juliet), out: j}, {in: (k|kilo), out: k}, {in: (l|lima), out: l},
      {in: (m|mike), out: m}, {in: (n|november), out: "n"}, {in: (o|oscar), out: o}, {in: (p|papa), out: p},
      {in: (q|quebec), out: q}, {in: (r|romeo), out: r}, {in: (s|sierra), out: s}, {in: (t|tango), out: t},
      {in: (u|uniform), out: u}, {in: (v|victor), out: v}, {in: (w|whiskey), out: w}, {in: (x|x ray), out: x},
      {in: (y|yankee), out: "y"}, {in: (z|zulu), out: z},
    ]

intents:
  help:
    data:
      - metadata: {example: Help}
        sentences:
          - "[i need|we need|can i get|give me|i could use] [some|a (bit of|little)] help [me|us] [out|here]"
          - "what [(sort|kind) of (things|stuff)|things|else|commands] (can|do|should) (i|we) (say|do|ask|tell) [you] [now|here|next|to you]"
          - "what (can you do|do you understand|commands are there|commands do you know)"
          - "[what are|list|tell me] (the|my|our|your|some) (commands|options|choices)"
          - "how (does this|do you|does it) work"
          - "(i'm|we're) (lost|stuck|confused)"
          - "how do (i|we) (play|use this|start)"
          - "i don't know what to (say|do)"
  where_are_we:
    data:
      - metadata: {example: "Where are we?"}
        sentences:
          - "[<tell_me>] where (are we|were we|we are|we were|was i|(we'd|we had|we have|we|have we|had we) got|we left off|did we (leave off|stop|get to)) [at|up to|in the game]"
          - "what (are|were) (you|we) (waiting (for|on)|doing|playing|in the middle of)"
          - "what's (going on|happening|next|the situation|pending)"
          - "(what|which) (game|campaign) (is (this|on|it|running|loaded)|are we (playing|in|on)|have we got [going|on])"
          - "what do you (need|want) [from (me|us)]"
          - "(what now|what happens (now|next))"
  repeat:
    data:
      - metadata: {example: Say that again}
        sentences:
          - "[sorry] repeat [that|it|yourself|what you said|the last (thing|answer|result|line)|the (result|answer|question|total)] [again]"
          - "[sorry] (say|read) [that|it] (again|one more time|once more)"
          - "[sorry] what (did you say|was that|was the (result|total|answer|question)) [again]"
          - "[sorry] (i|we) (didn't (catch|hear|get)|missed|couldn't hear) (that|you|it)"
          - "(come again|huh|eh|what|pardon [me]|one more time|once more|say what|sorry what|tell (me|us) again)"
  why:
    data:
      - metadata: {example: "Why?"}
        sentences:
          - "[but] (why|how come) [is it|was it|only|(that|it) (was|is)|(was|is) that] [{count:number} [wounds|wound|hits|hit|damage]]"
          - "[but] (why|how come) [(is|was) (that|it)|that|so (many|much)|did that happen|not]"
          - "why (did|does) ([the] {who:_}|i|we|he|she|it|they|that) (take|lose|get|win|miss|fail|hit|do|succeed) [[plus|minus] {count:number}|that many|so many|away|hurt|that bonus] [wounds|wound|hits|hit|damage|dice] [there]"
          - "(explain|break down|walk (me|us) through) [<last_thing>|the numbers|why]"
          - "(break <last_thing> down|show your (work|working)|how did (you (get|work out) that|that (happen|work)|you work that out))"
          - "[what's|give me] the (breakdown|math|maths|reason)"
          - "where did that [number] come from"
  single_dice:
    data:
      - metadata: {example: "What were the dice?"}
        sentences:
          - "what (were|was|are) the [individual|single|separate|actual] (dice|faces|rolls|numbers|dice rolls|results) [on the dice]"
          - "[<tell_me>|list] (the (individual|single|separate) (dice|faces|rolls|numbers|results)|each [individual] die|the faces)"
          - "what (did|was) (each die|the dice|each one) [show|say|roll|come up|land on]"
          - "(what did you roll|what was on (the dice|each die)|list the dice|die by die)"
          - "(<tell_me>|list) (the (dice|faces|rolls)|them [out]) (one by one|one at a time|individually|separately)"
          - "(what|which) (numbers|faces|dice) (came up|did (you|i|we) (roll|get)|were (rolled|those|they)) [on <last_thing>]"
  odds:
    data:
      - metadata: {example: "What are my odds?"}
        sentences:
          - "[what (are|were|is)|what's|<tell_me>] [my|the|our|his|her|their] <odds_word> [here|now|of (that [happening]|winning|success)|on (that|this)]"
          - "how likely (is|was) (that|it|this)"
  who_is_off_stage:
    data:
      - metadata: {example: "Who is off stage?"}
        sentences: ["who is [waiting] (off stage|offstage|in the wings)"]
        rare: ["(who|what) have i (prepared|got (ready|waiting|off stage))", "who can i bring in"]
  who_is_playing:
    data:
      - metadata: {example: "Who's playing?"}
        sentences:
          - "who (is|are) [all] (playing|in the (party|game|group|campaign)|at the table|here|the (players|characters|player characters)|our characters) [tonight|today]"
          - "(list|name|<tell_me>) [all] [the|our|everybody's|everyone's] (players|characters|party|player characters|heroes|cast|roster)"
          - "(what|which) (characters|players) (do we have|have we got|are (there|playing|in the game|in the party))"
          - "(roll call|who (have we got|do we have))"
  explain_buttons:
    data:
      - metadata: {example: "What do the buttons do?"}
        sentences:
          - "what (do|does|are) (the|these|those|each|all (the|these|those)) (buttons|button) [do|for|mean]"
          - "(<tell_about>|how do i use) [all] the buttons [to (me|us)]"
          - "<tell_me> (what the buttons (do|are)|how the buttons work)"
          - "(how do the buttons work|which button (does what|is which))"
  button_help:
    data:
      - metadata: {example: Button help}
        sentences: ["(button help|help mode)"]
  save:
    data:
      - sentences: ["[<i_want>] save [the|our|this|my] [game|campaign|progress|it|everything|session|where we are|place]", "(is|make sure) (it|the game|everything|[all] (that|this)|our progress) [is|gets] saved", "(did|have) you (save|saved) [it|that|the game]"]
      - sentences: ["((let's|time to) (take|have)|we're (taking|having)) a [short|quick] break", "(break time|[<i_want>] pause the game)"]
  ask_first:
    data:
      - slots: {meant: quit, question: "Stop for tonight?"}
        sentences:
          - "(that's (it|all|enough)|we're (done|finished)|<i_want> stop [there|here]) for (tonight|today)"
          - "(that's (it|all|enough)|we're (done|finished)) for the night"
          - "(<i_want> call it a (night|day)|[<i_want>|that's the] end [of] [the] session)"
  cancel:
    data:
      - metadata: {example: Never mind}
        sentences:
          - "[no|actually|oh] [<i_want>] (cancel|never mind|forget|forget about|abort|abandon|call off|scrap) [that|it|this] [(the|that|this|my|{whose:_}) (spell|bite|roll|attack|question|move|check)]"
          - "(call it off|drop it|leave it|skip that|[nothing] [it] doesn't matter [never mind]|don't (bother|worry about it)|no matter|forget (i|we) (asked|said (that|anything))|ignore (me|that) [it's nothing]|it's nothing)"
          - "(forget|cancel|scrap|call off) the (spell|bite|roll|attack) (i|he|she|we) [have|has|is] changed (my|his|her|our) mind"
          - "({who:_}|i|he|she) ([is|am] not (casting|biting|attacking)|(doesn't|don't) [want to] (cast|bite|attack)) after all"
          - "(drop|stop) (the|that|this) (spell|bite|roll|attack|check)"
          - "i (changed|have changed) my mind"
      - requires_context: {when: confirm}
        sentences: ["<nope>"]
  undo:
    data:
      - metadata: {example: Undo}
        sentences:
          - "[no|oops|whoops|wait|sorry] [<i_want>] (undo|take back|revert|reverse|roll back|rewind) [<last_thing>] [again]"
          - "[no|oops|whoops|wait|sorry] [<i_want>] (undo|take back) [the|that|my] [last|previous] {undone:what}"
          - "[no|oops|whoops|wait|sorry] (scratch|strike|erase|ignore) (that|the|my) last (move|action|thing|roll|bite|attack|one)"
          - "[no|oops|whoops|wait|sorry] [<i_want>] (take|roll) (that|it|that one) back"
          - "[no|oops|whoops|wait|sorry] [<i_want>] (go back|step back|back up) [a step]"
          - "((scratch|strike) (that|it)|that didn't happen|that [roll|move|bite|attack] was (a mistake|an accident)|cancel the last (move|action|thing))"
          - "(undo|go back|take back|rewind|back up) [the last] {count:steps} [moves|move|steps|step|times|actions|rolls]"
      - slots: {whole_line: true}
        sentences: ["(undo|go back|take back|rewind|back up) [the last] {count:steps} (things|lines|commands)"]
      - slots: {steps: 2}
        sentences: ["(undo|go back) twice"]
  redo:
    data:
      - metadata: {example: Redo}
        sentences: ["[<i_want>] redo [that|it|the last (move|action|thing)]", "redo {count:steps} [moves|steps|times]", "undo (the|that|my) undo", "(go|step) forward [again]"]
  overrule:
    data:
      - metadata: {example: Allow it}
        sentences:
          - "[i|i'll|the gm|the referee|gm|referee] (allow|allows|overrule|overrules|override|permit) [it|that|you|the rule|this] [anyway]"
          - "(do it|roll it|cast it|go ahead|go on|let (him|her|them) [try|do it]) anyway"
  correct:
    data:
      - metadata: {example: "No, I meant Flounder"}
        sentences:
          - "([no|sorry|oops] i (meant|mean)|[no] make (that|it)|no it (was|should be)|correction|change the target to) [the] {who:target} [instead]"
          - "(no|sorry|oops|correction|actually) [the] {who:roller} (rolled|got|had) [a|an] {total:number}"
          - "([no|actually] make (that|it)|[no|sorry] i meant|no it was|correction) {total:attack_called} (against|to|versus) {total:defence_called}"
          - "[no] not [the] {who:_} [but|i meant] [the] {who:target}"
          - "[no|sorry|oops] (it|that|he|she|they) (was|were) [meant to be] [<attacking_whom>] [the] {who:target} not [the] {who:_}"
      - sentences:
          - "([no|sorry|oops] i (meant|mean)|[no|actually] make (that|it)|no it (was|should be)|correction|that should (be|have been)|[sorry] (i|<rare_somebody>) (added|counted) [it|that] [up] wrong (it's|it was|that's|make (it|that))) {total:number} [wounds|hits] [instead]"

  # Answers to the box's questions.
  answer_query:
    data:
      - requires_context: {when: yes_no}
        sentences: ["<yes>"]
        rare:
          - "<yes> ((he|she|it|they|i|we) (does|do|is|did|will)|indeed|him|her|them|let (him|her|them)|that one|please do|that's it)"
          - "(y|go|do go on|i'm afraid so|i suppose so|if you would [be so kind]|please do|by all means|certainly|definitely|indeed|exactly so|quite so|that's the one|that's (it|him|her)|you got it|spot on|why not|sounds (good|right)|go for it|aye|uh huh|okay|fine|carry on|please|might as well|all right|alright|ya|yea|obviously|naturally|[sure|yes] i don't mind|(it|that|he|she) (is|was|does)|(they|we) (are|do))"
      - requires_context: {when: query}
        sentences: ["[sorry] [i (meant|mean)|it's] [the|number] {query_option:option} [one] [sorry]"]
        rare: ["[for|at|on|in|to|that's|that was|it was] [the] {query_option:option} [again|(who|what) else|obviously]"]
  answer_with_several:
    data:
      - requires_context: {when: which}
        rare: ["(both|all|each) [of them]", "[both] [the] {query_option:options+} and [the] {query_option:options+}"]
  dismiss_query:
    data:
      - requires_context: {when: query}
        sentences: ["<nope>"]
  answer_yes:
    data:
      - requires_context: {when: confirm}
        sentences: ["<yes>", "[yes] delete (it|him|her)"]
  answer_choice:
    data:
      - requires_context: {when: choice}
        sentences: ["[it's|at|on|to|against|with] [the|a|an] ({choice}|{somebody:choice}) [does|is|do|am]"]
  answer_number:
    data:
      - requires_context: {when: number}
        sentences: ["[plus] ({small:number}|{count:number}) [dice|die|hits|hit|of them]", "minus {small:minus}"]
      - requires_context: {when: number}
        slots: {number: 0}
        sentences: ["(none|nothing|no dice)"]
  answer_text:
    data:
      - requires_context: {when: text}
        sentences:
          - "[(it's|he's|she's|it is|the name is|his name is|her name is|its name is|my name is|call (it|him|her)) [called]] [a|an] {free_answer:text}"
          - "[spell|spelled|it's spelled] {letter:letters+}"
          - "[i'm|we're] (done|finished)"
          - "(none|nothing|skip [it]|no more|that's (all|it)|no|not yet|nothing yet)"
