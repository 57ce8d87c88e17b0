expansion_rules:
  switch_to: "[<i_want>] (play|switch [over|back|games] to|change [over|games|the game] to|go [over|back] to|swap [over] to|start|load|open|move [over|on] to|back to|run|we're (playing|doing|running)|resume|continue|time for|load up|fire up|do|put on|set up|bring up|over to|i want|we want)"

lists:
  new_campaign_name: {wildcard: true}
  a_game: {values: [{in: game, out: true}]}

intents:
  switch_game:
    data:
      - metadata: {example: Switch to Just Halberds}
        sentences: ["<switch_to> [the|some|a game of] {game_name:game} [instead|tonight|again]"]
  open_campaign:
    data:
      - sentences: ["<switch_to> (campaign {campaign:name}|[the|our] {campaign:name} campaign)"]
  new_campaign:
    data:
      - metadata: {example: New campaign called reef}
        sentences:
          - "[<i_want>] [start|begin|make|create|open] [a] (new|fresh) [{game_name:game}] (campaign|{a_game:is_a_game}) [of {game_name:game}] [(called|named) {new_campaign_name:name}]"
          - "[<i_want>] (start|begin|make|create) [a] [{game_name:game}] campaign (called|named) {new_campaign_name:name}"
          - "new campaign {new_campaign_name:name}"
  list_campaigns:
    data:
      - metadata: {example: List the campaigns}
        sentences:
          - "(list|<tell_about>) [the|our|my|all] [saved] (campaigns|saved games)"
          - "(what|which) campaigns (are there|do (we|i|you) have|are saved)"
  recap:
    data:
      - metadata: {example: Give us a recap}
        sentences:
          - "[<tell_me>|<i_want>] [a|a quick] (recap|summary|summarize|summarise|sum up) [of] [the|this|our|last] [evening|night|session|game|story|tonight|time] [so far]"
          - "[<tell_me>] what (has happened|happened|have we done|did we do) (so far|tonight|this evening|last time|today|this session)"
          - "(catch (me|us) up|the story so far)"
