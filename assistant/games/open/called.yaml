# Any game that the box has no rules for is played at the open table.
expansion_rules:
  score_keeping: "(({scorer:_}|{who:_}) scores {total:_} [points]|give {scorer:_} {total:_} points|what's the score|who's winning|start a ({count:_} segment clock|clock [with {count:_} segments]))"

lists:
  game_name:
    values:
      - {in: "(something else|(another|a different|some other) game|just dice|open table)", out: open}
  well_known:
    values:
      - {in: "(d and d|dungeons and dragons)", out: Dungeons and Dragons}
      - {in: "blades [in the dark]", out: Blades in the Dark}
      - Fate
      - Yahtzee
      - Pathfinder
  less_known:
    values:
      - {in: "((dnd|d n d|d and d|dungeons and dragons) [5 e|fifth edition]|5 e)", out: Dungeons and Dragons}
      - {in: "fate (core|accelerated|condensed)", out: Fate}
      - {in: "[settlers of] catan", out: Catan}
      - {in: "[call of] cthulhu", out: Call of Cthulhu}
      - {in: "liar's dice", out: "Liar's Dice"}
      - Apocalypse World
      - Backgammon
      - Dungeon World
      - Farkle
      - Mothership
      - Monopoly
      - Risk
      - Savage Worlds
      - Scrabble
      - Shadowrun
      - Traveller
      - Warhammer
  scorer: {wildcard: true, kind: person}
  other_game: {wildcard: true, ends_at: [with, without, tonight, instead, again, now, as, against, until, for, to]}

intents:
  switch_game:
    data:
      - slots: {game: open}
        sentences: ["just dice", "(let's play|we're playing|switch to) {well_known:title}"]
        rare:
          - "<switch_to> [some|a game of] ({well_known:title}|{less_known:title}) [instead|tonight|today|again]"
          - "(<i_want>|we|we're) (only|just) [want|need|roll|rolling|use|using|keep|keeping] (dice|score) [tonight|today]"
  ask_first:
    data:
      - slots: {meant: switch_game, game: open, question: "I have no rules for {title}. Play it at the open table?"}
        rare: ["(<i_want> play|we're playing|we're going to play) [some|a game of] {other_game:title} [instead|tonight|today]"]
      - slots: {meant: switch_game, game: open, question: "I keep scores and clocks at the open table. Switch to it?"}
        rare: ["<score_keeping>"]
