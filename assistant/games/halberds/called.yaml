lists:
  game_name: {values: [{in: "(just halberds|[just] halberd|[just] (halberds|halberd) game|two d six [game|one]|fantasy game)", out: halberds}]}
