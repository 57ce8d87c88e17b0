# Players, notes and comings and goings, mostly in rarer wordings.
intents:
  add_nickname:
    data:
      - rare:
          - "{person_name:name} (is playing|plays|will (play|be playing)|is going to play|is running|takes over|has taken over) [as] {who} [<tonight>]"
          - "{who} is [being] played by {person_name:name}"
          - "{person_name:name} here (i'm|i play|i'll (be|take)) {who}"
          - "(i'm|my name is|this is) {person_name:name} [speaking|here] [and] ([i|i'm|i'll [be]] (play|playing)|i'll (be|take)|i have [got]|i'm [being]) {who} [<tonight>]"
          - "{person_name:name} (is|will be|has [got]|takes) {player:who} [<tonight>]"
  note:
    data:
      - metadata: {example: Make a note that the door is locked}
        rare:
          - "[<i_want>] ((make|take|add|keep|leave) a [quick] note [that|of|saying|to|about]|note [down|to self] [that]|(write|jot) (down|this down|that down) [that]|(remember|don't forget|record|note) (that|this)|for the notes|(put|add|write|stick) [this|that] (in|to|into) (the|my|our) (notes|[quest] log|journal) [that]) {note_text:text}"
  forget_note:
    data:
      - sentences: ["(forget|delete) the last note"]
        rare: ["(forget|delete|remove|erase|scratch|cross (out|off)) ((that|the last|my last|the latest) note|[the|my] (note (about|on) {note_text:about}|{topic:about} note))"]
        lists: {topic: {wildcard: true, ends_at: [last, latest, first, second, that, the, my, a]}}
  read_notes:
    data:
      - metadata: {example: Read the notes}
        sentences: ["read [me|us] (the|my|our) notes"]
        rare:
          - "([<tell_me>|list|what are|what's in|read back|any] [the|my|our] (notes|note) [back]|what was (that|the) note [(we|i) (made|wrote|took)] [earlier]|what notes (do (we|i|you) have|have (we|i|you) got|are there)|what (did|have) (we|i) (note|noted|write|written) [down]) [(about|on) {note_text:about}]"
      - slots: {every: true}
        rare: ["(<tell_me>|list) (all [the|my|our] notes|every note)"]
  sit_out:
    data:
      - sentences: ["{who} sits out"]
        rare:
          - "[<absent_person>] [the] {who} [<tries_to>] ((sits|sit|sitting) [this [one]|it|tonight] out|(leaves|leave|leaving|quits) (the|our) (party|group)|(stays|stay|staying) (behind|home|at home)|is (away|absent|not (here|playing)|out for (tonight|the night))|parts ways [with us]) [<tonight>]"
          - "[<absent_person>] (bench {who}|(sit|leave) {who} out|take {who} out of the (party|group)) [<tonight>]"
          - "(nobody|no one) is playing {who} [<tonight>] [so] (take|leave|sit) (him|her|it) out"
          - "{who} (can't make it|has to (go|leave)|had to (go|leave)|went home) [<tonight>]"
  join_party:
    data:
      - sentences: ["[the] {who} joins the party"]
        rare:
          - "[the] {who} [<tries_to>|agrees to] ((joins|join|joining|rejoins|rejoin) (the party|our (party|side|group|team)|the group|us|forces with us|up with us) [as an ally]|(comes|come|coming|tags|travels|swims) [along] with us|agrees to (come|tag) along|tags along|(is|becomes) (our|an) ally|is (on our side|with us|in the party)|(switches|changes) sides)"
          - "add [the] {who} to the party"
      - slots: {is_back: true}
        rare: ["{who} (is back [in|in the (game|party)|with us]|rejoins|comes back in)"]
  rename:
    data:
      - rare: ["<who> (changes <their> name to|will be called) {new_name:name} [<from_now_on>]"]
  remove:
    data:
      - rare: ["(no more|say (goodbye|bye) to|scratch|cross off) [the] {leaver:who}"]
