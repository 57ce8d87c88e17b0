language: en
intents:
  word:
    data:
      - sentences: ["{word}"]
lists:
  word:
    values: [zero, one, two, three, four, five, six, seven, eight, nine, "yes", "no", stop]
