import pytest

from rummy_engine.phrases import phrase
from rummy_harness.languages.made_up_language import MADE_UP, only_language_beside_english
from rummy_harness.servers.sockets import Site
from rummy_protocol.codes import read_code
from rummy_protocol.language_files import BadLanguageFile, best_language
from rummy_protocol.wording import english, in_language


@pytest.mark.parametrize(
    ("wanted", "best"),
    [
        (["es-419", "en"], "es"),
        (["ca", "fr-CA", "es"], "fr"),
        (["zh-Hans-CN"], "zh-CN"),
        (["PT_br"], "pt-BR"),
        (["nl", "*", "", "../en"], None),
    ],
)
def test_the_first_language_that_we_have_is_chosen(wanted, best):
    assert best_language(wanted) == best


def test_english_covers_for_a_message_that_is_missing_or_broken(tmp_path):
    as_notepad_saves_it = (
        "\ufeffpage-draw = Τράβα\r\npage-take = { $oops\r\npage-meld =\r\n  Άνοιξε"
    )
    with only_language_beside_english(tmp_path, as_notepad_saves_it):
        keys = ("page-draw", "page-take", "page-meld", "page-undo")
        said = [in_language(MADE_UP, phrase(key)) for key in keys]
    assert said == ["Τράβα", "Take", "Άνοιξε", "Undo"]


@pytest.mark.parametrize(
    ("name", "content", "advice"),
    [
        ("en copy", b"", "tag"),
        ("nl_BE", b"", "tag"),
        ("nl", "page-ok = Oké".encode("cp1252"), "UTF-8"),
    ],
)
async def test_a_server_does_not_start_with_a_file_that_it_cannot_use(
    tmp_path, name, content, advice
):
    with only_language_beside_english(tmp_path, ""):
        (tmp_path / f"{name}.ftl").write_bytes(content)
        with pytest.raises(BadLanguageFile, match=f"{name}.ftl.* {advice}"):
            await Site(tmp_path / "data").__aenter__()


def test_the_protocols_english_has_no_marks():
    assert english(phrase("refusal-whose-turn", name="سلمى")) == "It is سلمى's turn."


@pytest.mark.parametrize("typed", ["K٧QF٢M", "ｋ７ｑｆ２ｍ"])
def test_a_code_can_be_typed_on_an_arabic_or_chinese_keyboard(typed):
    assert read_code(typed) == "K7QF2M"
