"""From one utterance to the sentences that it may have been."""
