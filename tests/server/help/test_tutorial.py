"""The guided hand, which is in no room."""

from rummy_engine.cards import DECK
from rummy_engine.moves import Discard, Draw, Take, Undo
from rummy_engine.options import options_for
from rummy_engine.refusal import Refusal
from rummy_protocol.how_to_play import AskTutorial
from rummy_server.help import tutorial
from rummy_server.help.tutorial_script import DEAL, LEARNER, SCENES


async def step(wire, at, **fields):
    await wire.do("tutorial", at=at, **fields)
    return wire.received("tutorial")[-1]


async def whole_hand(wire):
    shown = [await step(wire, 0)]
    while (last := shown[-1])["at"] + 1 < last["steps"]:
        at, move = last["at"], last["wants"]
        shown.append(await (step(wire, at, move=move) if move else step(wire, at + 1)))
    return shown


async def test_it_teaches_each_move_and_its_cards_add_up_to_the_score(site):
    shown = await whole_hand(await site.connect())
    moves = {each["wants"]["type"] for each in shown if each["wants"]}
    assert moves == {"draw", "meld", "discard", "lay_off", "take"}
    sums = {each["subject"]: sum(card["points"] for card in each["counted"]) for each in shown}
    game = shown[-1]["state"]["game"]
    assert game["hand_sizes"][0] == 0
    assert game["hand_scores"] == [sums["tabled"], sums["opponent_tabled"] + sums["opponent_held"]]
    assert game["hand_scores"] == [80, 32]
    assert sorted(DEAL.deck) == sorted(DECK)


async def test_it_opens_no_room_and_any_connection_can_go_on_with_it(site):
    shown = await whole_hand(wire := await site.connect())
    assert site.running.registry.count_rooms() == 0
    assert await wire.refused("rematch") == "not_seated"
    assert await wire.refused("join", code=shown[0]["state"]["room"]["code"], name="Bo")
    await site.restart()
    assert await step(await site.connect(), 12) == shown[12]


async def test_it_changes_nothing_at_the_table_of_whoever_asks(site):
    ada, _ = await site.game("Ada", "Bo")
    before = await site.stored_room(ada.code)
    await whole_hand(ada)
    assert await site.stored_room(ada.code) == before


async def test_a_wrong_try_is_answered_kindly_and_a_right_one_in_any_form(site):
    wire = await site.connect()

    async def answer(at, **move):
        refusal = await wire.ask("tutorial", at=at, move=move)
        return refusal["code"], refusal["message"].partition(" ")[0]

    assert await answer(0, type="draw") == ("not_this_step", "Nothing")
    assert await answer(2, type="meld", cards=["7C", "7D", "2C"]) == ("not_a_meld", "Good")
    assert await answer(2, type="meld", cards=["3H", "4H", "5H"]) == ("not_this_step", "Good")
    assert await answer(len(SCENES) - 1, type="draw") == ("not_this_step", "Nothing")
    for at in -1, len(SCENES), 10**18:
        assert await wire.refused("tutorial", at=at) == "bad_message"
    assert (await step(wire, 2, move={"type": "meld", "cards": ["7S", "7C", "7D"]}))["at"] == 3
    lay_off = {"type": "lay_off", "meld": None, "cards": ["JS"], "end": "ask"}
    assert (await step(wire, 8, move=lay_off))["at"] == 9


def test_no_other_legal_move_passes_for_the_wanted_one():
    def is_accepted(at, move):
        try:
            return tutorial.tutorial_step(AskTutorial(at, move)).at == at + 1
        except Refusal:
            return False

    for at, scene in enumerate(SCENES):
        if scene.wants:
            options = options_for(tutorial._rooms()[at].game, LEARNER)
            moves = [Draw(), Undo(), *options.melds, *options.lay_offs]
            moves += [*map(Take, options.take), *map(Discard, options.discard)]
            assert sum(is_accepted(at, move) for move in moves) == 1, scene
