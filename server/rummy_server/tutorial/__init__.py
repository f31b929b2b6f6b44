"""The guided hand: a script, played on the engine, in no room and with nothing stored."""
