intents:
  quit:
    data:
      - sentences: ["(quit|exit) [the game|the program]"]
      - slots: {power_off: true}
        sentences: ["shut down", "shutdown", "power (off|down)"]
