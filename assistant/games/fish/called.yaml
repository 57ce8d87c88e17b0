lists:
  game_name: {values: [{in: "(fish (game|rpg|one)|fins in the set)", out: fish}]}
