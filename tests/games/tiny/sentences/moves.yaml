intents:
  dare:
    data:
      - sentences: ["i dare [again]"]
