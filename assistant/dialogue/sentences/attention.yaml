intents:
  stop:
    data:
      - sentences: ["stop [talking]", "[be] quiet", "shut up", "hush", "that's enough", "enough"]
