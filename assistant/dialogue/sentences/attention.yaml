expansion_rules:
  attention_speak: "(speak|talk|read|go|say (it|things))"
  attention_a_bit: "(a (bit|little|little bit|touch|notch)|slightly|even)"
  attention_a_lot: "(much|a lot|way)"
  attention_rate: "[your] [speech|speaking|talking|voice] (rate|speed)"
  attention_volume: "[your] (volume|sound)"
  attention_replies: "(answers|replies|responses)"
  attention_set: "(set|change|put|turn|make)"
  attention_use: "(use|try|switch to|change to|go back to|give (me|us)|(speak|talk) (in|with))"
  attention_a_while: "([for] a (while|bit|moment|minute|second|sec)|for now|until (i|we) (wake you [up]|call [you]|say [so]|need you|come back))"
  attention_wordy: "(wordy|chatty|verbose|long winded|talkative)"
  attention_want: "((i|we) want|(i'd|we'd) (like|prefer)|can (i|we) have)"
  attention_mic: "[your] (microphone|mic)"
  attention_mute: "(stop listening [to us]|(don't|do not) listen [to us]|mute [yourself|<attention_mic>]|go to sleep|ignore (us|me)|take a (nap|break)|pause listening)"

lists:
  # Spoken in steps of five, which keeps the word graph small.
  attention_words_a_minute: {range: {from: 80, to: 450, step: 5}}
  attention_percent: {range: {from: 10, to: 100, step: 5}}
  attention_out_of_ten: {range: {from: 1, to: 9}}
  attention_minutes: {range: {from: 1, to: 60}}
  attention_voice:
    values:
      - {in: "(standard|normal|default|usual|old|robot|british|english)", out: standard}
      - {in: "(female|woman's|lady's|higher)", out: female}
      - {in: "(male|man's|deep|deeper)", out: male}
      - {in: "american", out: american}
      - {in: "scottish", out: scottish}
      - {in: "([more] natural|piper|[more] human)", out: natural}
  attention_detail:
    values:
      - {in: "(brief|short|terse|low|minimal)", out: brief}
      - {in: "(normal|standard|medium|regular)", out: normal}
      - {in: "(full|long|detailed|verbose|high)", out: full}

intents:
  stop:
    data:
      - sentences:
          - "stop [talking|speaking|reading|it|that|there] [[for] a (second|sec|moment|minute)]"
          - "([be] quiet|shut up|hush|shush|pipe down) [[for] a (second|sec|moment|minute)]"
          - "(silence|[that's] enough [talking]|no more talking|skip [the] rest)"
      # All that is heard, without the wake word, while the box speaks.
      - requires_context: {when: speaking}
        sentences: ["stop [talking|stop]", "be quiet", "shut up"]
  mute:
    data:
      - sentences:
          - "<attention_mute> [<attention_a_while>]"
          - "<attention_mute> for {attention_minutes:minutes} (minute|minutes)"
          - "(turn|switch) (off <attention_mic>|<attention_mic> off)"
          - "<attention_mic> off"
      - slots: {minutes: 60}
        sentences: ["<attention_mute> for (an|one) hour"]
      - slots: {minutes: 30}
        sentences: ["<attention_mute> for half an hour"]
  unmute:
    data:
      - sentences:
          - "([you can] (start|resume) listening [again]|you can listen [again]|listen again)"
          - "(unmute [yourself|<attention_mic>]|wake up|come back|we're back|are you (listening|there))"
          - "(turn|switch) (on <attention_mic>|<attention_mic> [back] on)"
          - "<attention_mic> on"
  step_speech_rate:
    data:
      - slots: {steps: -1, again: true}
        rare: ["([(say|read) (that|it|them)] again|repeat [that|it]) [but] [a (bit|little)] (slower|slowly|more slowly)"]
      - slots: {steps: 1}
        sentences:
          - "[<attention_speak>] [<attention_a_bit>] (faster|quicker|more quickly) [<from_now_on>]"
          - "(speed [it|your (voice|speech)] up|speed up your (voice|speech|talking)|hurry up) [<attention_a_bit>]"
          - "(increase|raise|turn up) <attention_rate>"
          - "[you're|you are|that's] [talking|speaking] too (slow|slowly)"
          - "you (talk|speak) too (slow|slowly)"
      - slots: {steps: 3}
        sentences: ["[<attention_speak>] <attention_a_lot> (faster|quicker)"]
      - slots: {steps: -1}
        sentences:
          - "[<attention_speak>] [<attention_a_bit>] (slower|[more] slowly) [<from_now_on>]"
          - "(slow [it|your (voice|speech)] down|slow down your (voice|speech|talking)) [<attention_a_bit>]"
          - "(decrease|lower|reduce|turn down) <attention_rate>"
          - "[you're|you are|that's] [talking|speaking] too (fast|quickly)"
          - "(you (talk|speak) too|(not|don't (talk|speak)) so) (fast|quickly)"
      - slots: {steps: -3}
        sentences: ["[<attention_speak>] <attention_a_lot> (slower|more slowly)"]
  set_speech_rate:
    data:
      - sentences:
          - "[(speak|talk|read) [at]] {attention_words_a_minute:rate} (words (a|per) minute|wpm)"
          - "[<attention_set>] <attention_rate> [to] {attention_words_a_minute:rate} [words (a|per) minute|wpm]"
      - slots: {rate: 175}
        sentences: ["[(speak|talk) at|back to] [your] (normal|usual|default) (speed|rate)", "(speak|talk) normally", "reset <attention_rate>"]
      - slots: {rate: 450}
        sentences: ["[(speak|talk) at] (top|full|maximum) speed", "(speak|talk) as fast as you can"]
  step_volume:
    data:
      - slots: {steps: 1}
        sentences:
          - "[speak|talk|be|make it] [<attention_a_bit>] (louder|more loudly) [<from_now_on>]"
          - "(speak up|turn (it|yourself) up|[turn] <attention_volume> up|(turn up|raise|increase) <attention_volume>) [<attention_a_bit>]"
          - "[you're|you are|that's] too (quiet|soft)"
          - "(i|we) can't hear you"
      - slots: {steps: 3}
        sentences: ["[speak|talk] <attention_a_lot> louder"]
      - slots: {steps: -1}
        sentences:
          - "[speak|talk|be|make it] [<attention_a_bit>] (quieter|softer|more (quietly|softly)) [<from_now_on>]"
          - "(turn (it|yourself) down|[turn] <attention_volume> down|(turn down|lower|decrease|reduce) <attention_volume>) [<attention_a_bit>]"
          - "([you're|you are|that's] too|not so) loud"
          - "(lower your voice|keep it down|(stop shouting|don't shout))"
      - slots: {steps: -3}
        sentences: ["[speak|talk] <attention_a_lot> (quieter|softer)"]
  set_volume:
    data:
      - sentences:
          - "[<attention_set>] [your] volume [up|down] [to|at] {attention_percent:percent} (percent|per cent)"
          - "[<attention_set>] [your] volume [up|down] [to|at] ({attention_percent:percent}|{attention_out_of_ten:percent})"
      - slots: {percent: 100}
        sentences: ["(full|maximum|max) volume", "[<attention_set>] [your] volume [to] (full|maximum|max)", "as loud as you can"]
      - slots: {percent: 50}
        sentences: ["half volume"]
      - slots: {percent: 80}
        sentences: ["[back to] (normal|default) volume", "reset [your] volume"]
  set_voice:
    data:
      - sentences:
          - "[<attention_use>|<attention_want>] [a|an|your] {attention_voice:voice} (voice|accent) [<from_now_on>]"
          - "(set|change|switch) [your] voice to {attention_voice:voice}"
      - slots: {voice: natural}
        sentences: ["(use|switch to) piper"]
  next_voice:
    data:
      - sentences: ["(change|switch) [your] (voice|voices)", "[<attention_use>] (another|[a] different|next) voice"]
  list_voices:
    data:
      - sentences: ["(what|which) voices (do you have|have you got|are there)", "list [your] voices"]
  set_detail:
    data:
      - sentences:
          - "[give (me|us)|use|back to|<attention_want>] {attention_detail:detail} (<attention_replies>|detail|details|mode) [<from_now_on>]"
          - "[set|change] (detail [level]|verbosity) [to] {attention_detail:detail}"
          - "(keep|make) (it|things|[your] <attention_replies>) {attention_detail:detail} [<from_now_on>]"
      - slots: {detail: brief}
        sentences:
          - "be [more] (brief|concise|terse) [<from_now_on>]"
          - "[only] (give|tell) (me|us) [only] (result|results)"
          - "(results only|(skip|leave out) numbers)"
      - slots: {detail: full}
        sentences: ["be [more] (verbose|detailed)", "(explain|tell (me|us)) everything", "always (explain|say why|give reasons)"]
  step_detail:
    data:
      - slots: {steps: -1}
        sentences:
          - "[give (me|us)|<attention_want>] (less (detail|details)|fewer (details|words)|(shorter|briefer) <attention_replies>) [<from_now_on>]"
          - "((say|talk) less|(keep|make) (it|[your] <attention_replies>) shorter) [<from_now_on>]"
          - "(you talk too much|don't (talk|say) so much|(don't be so|be less|you're too) <attention_wordy>)"
      - slots: {steps: 1}
        sentences: ["[give (me|us)|<attention_want>] (more (detail|details)|(longer|fuller|more detailed) <attention_replies>) [<from_now_on>]"]
  check_hearing:
    data:
      - metadata: {example: Check your hearing}
        sentences: ["(check|test) your hearing", "[run|start|do] [a] hearing (check|test)", "how well (can|do) you hear (me|us)"]
  end_hearing_check:
    data:
      - requires_context: {when: hearing_check}
        sentences: ["(stop|end|cancel|finish) [hearing] (check|test)", "cancel [that|it]", "never mind"]
  # Never obeyed. These give the recogniser something better to make of a short remark than the nearest answer.
  table_talk:
    data:
      - requires_context: {when: overheard}
        sentences:
          - "(okay|right|alright|yeah|yay|oh|ah|wow|whoa|ooh|ouch|oops|ugh|hmm)"
          - "(huh|ha ha|hey|hi|hello|bye|sorry|thanks|thank you|please|cheers|great|nice|cool)"
          - "(sweet|fine|good|awesome|lovely|brilliant|perfect|wait|what|why|who|when|where|how)"
          - "(really|seriously|maybe|exactly|anyway|so|well|look|listen|here|there|again|ready|damn)"
          - "(oh no|oh dear|oh my god|no way|not bad|come on|hang on|hold on|let's see|let me think|i know|i don't know|i see|me too)"
          - "(my turn|your turn|good luck|nice one|well done|bless you|excuse me|one second|one moment|one more|tea|coffee|beer|pizza)"
          - "(what's that|that's it)"
