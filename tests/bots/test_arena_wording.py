from rummy_bots.arena import Wording, play_game
from rummy_bots.levels import find_bot
from rummy_engine.moves import Discard, Draw, Take
from rummy_engine.rules import Rules
from rummy_protocol.english_fields import worded_seat_view
from rummy_protocol.wording import english

messages_read = []


def try_a_refused_take(view, random):
    options = view.you.options
    for take in options.refused_takes:
        messages_read.append(take.message)
        return Take(take.count)
    return Draw() if options.draw else Discard(options.discard[0])


def test_a_users_bot_reads_why_a_take_is_refused_and_its_fault_says_the_same():
    bot = find_bot(f"{__name__}:try_a_refused_take")
    result = play_game([bot, bot], Rules(), "1", wording=Wording(english, worded_seat_view))
    [message] = messages_read
    assert message.startswith("You can't take the ")
    assert result.fault.endswith(message)
