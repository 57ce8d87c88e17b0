"""The GM's screen. Everything that is said or stored is for the table, or else for the GM alone.

`known` is the game as the players know it, and `sealing` stores a move so that its plain fields tell nothing.
`guessing` finds the words that depend on a secret.
`seats` gives the GM a conversation of their own, and `confiding` gets a secret from the table's to them.
"""
