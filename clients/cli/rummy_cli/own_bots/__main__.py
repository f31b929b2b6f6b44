"""A bot's process: views come on standard input, and answers go to standard output."""

import os
import sys
import threading
from queue import SimpleQueue
from random import Random
from traceback import format_exception
from typing import BinaryIO

import msgspec

from rummy_bots.levels import Bot, find_bot
from rummy_cli.own_bots.answers import Answer, Chose, Loaded, NotAMove, NotLoaded, Raised
from rummy_engine.views import PlayerView

_LONGEST_TEXT = 4000


def main(name: str) -> None:
    questions, answers = _take_the_pipes()
    views: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_read_until_cut, args=(questions, views), daemon=True).start()

    def say(answer: Answer) -> None:
        answers.write(msgspec.json.encode(answer) + b"\n")
        answers.flush()

    try:
        bot, random = find_bot(name), Random()
    except LookupError as error:
        say(NotLoaded(str(error)[:_LONGEST_TEXT]))
        return
    say(Loaded())
    while True:
        say(_answer(bot, msgspec.json.decode(views.get(), type=PlayerView), random))


def _take_the_pipes() -> tuple[BinaryIO, BinaryIO]:
    """The bot is left with no input, and what it prints goes to standard error."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return pipes


def _read_until_cut(questions: BinaryIO, views: SimpleQueue[bytes]) -> None:
    """In a thread, so that a bot that is stuck still ends with a terminal that is killed."""
    for line in questions:
        views.put(line)
    os._exit(0)


def _answer(bot: Bot, view: PlayerView, random: Random) -> Answer:
    try:
        chosen = bot.choose(view, random)
    except (Exception, SystemExit) as error:
        bots_frames = error.__traceback__ and error.__traceback__.tb_next
        return Raised("".join(format_exception(type(error), error, bots_frames))[-_LONGEST_TEXT:])
    try:
        # Nothing has checked the fields of a move that is made in Python.
        answer = msgspec.json.decode(msgspec.json.encode(Chose(chosen)), type=Chose)
    except (msgspec.ValidationError, TypeError):
        answer = None
    is_move = answer and type(answer.move) is type(chosen)
    return answer if answer and is_move else NotAMove(repr(chosen)[:200])


main(sys.argv[1])
