"""Dice expressions. A slot or a state holds one as its notation, which `read` turns into the value.

A move calls `throw(ask, key, who, notation)`, whoever has the dice, and `tell` puts what comes back in words.
"""

from assistant.rules.expression.notation import notation_of
from assistant.rules.expression.reading import amended, read
from assistant.rules.expression.telling import describe, tell, working
from assistant.rules.expression.terms import Expression
from assistant.rules.expression.throwing import Thrown, throw

__all__ = ["Expression", "Thrown", "amended", "describe", "notation_of", "read", "tell", "throw", "working"]
