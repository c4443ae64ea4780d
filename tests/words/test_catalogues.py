"""The catalogues are complete and safe. `python -m assets.languages.update` lists what is left to do."""

import pytest

from assets.languages import update
from game.ui.art.text import fonts
from game.words import language
from game.words.po_files import forms_of
from tests.support import pseudo

catalogues = pytest.mark.parametrize("path", sorted(language.FOLDER.glob("*.po")), ids=lambda path: path.stem)
SOUND = """msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\nContent-Type: text/plain; charset=utf-8\\n"

msgid "{name} rolls"
msgstr "{name} würfelt"

msgid "{count} chip"
msgid_plural "{count} chips"
msgstr[0] "ein Chip"
msgstr[1] "{count} Chips"
"""


@pytest.fixture(scope="module")
def source():
    return update.template()


def test_the_game_has_german_spanish_and_french():
    assert {"Deutsch", "Español", "Français"} <= set(map(language.name_of, language.codes()))


@catalogues
def test_no_translation_is_missing_stale_or_mismatched(path, source):
    found = list(update.faults(path, source))
    assert not found, f"{len(found)} to do:\n" + "\n".join(found[:20])


@catalogues
def test_the_game_shows_every_translation_and_has_the_letters(path, launch):
    usable = [each for each in update.read(path) if each.id and not each.fuzzy and all(forms_of(each.string))]
    with language.speaking(path.stem):
        for each in usable:
            if each.pluralizable:
                assert (language.ngettext(*each.id, 1), language.ngettext(*each.id, 2)) == tuple(each.string)
            elif each.context:
                assert language.pgettext(each.context, each.id) == each.string
            else:
                assert language._(each.id) == each.string
    launch()
    letters = {letter for each in usable for letter in "".join(each.string)}
    assert not [letter for letter in letters if not fonts.drawable(letter)]


@pytest.mark.parametrize(
    ("old", "new", "fault", "shown"),
    [
        ('"{name} würfelt"', '""', "missing", "Ana rolls, 2 Chips"),
        ('msgid "{name}', '#, fuzzy\nmsgid "{name}', "fuzzy", "Ana rolls, 2 Chips"),
        ('"{count} chips"', '"{count} tokens"', "stale", "Ana würfelt, 2 Chips"),
        ('msgid "{name}', 'msgid "Old"\nmsgstr "Alt"\n\nmsgid "{name}', "stale", "Ana würfelt, 2 Chips"),
        ('msgstr[1] "{count} Chips"', "", "missing", "Ana würfelt, 2 chips"),
        ("{name} würfelt", "{Name} würfelt", "mismatched", "Ana rolls, 2 Chips"),
        ("{name} würfelt", "{name.upper} würfelt", "mismatched", "Ana rolls, 2 Chips"),
        ("{name} würfelt", "{name würfelt", "mismatched", "Ana rolls, 2 Chips"),
        ("{name} würfelt", "Wurf", "mismatched", "Wurf, 2 Chips"),
        ("(n != 1)", "(n > 1)", "mismatched", "Ana würfelt, 2 Chips"),
        ("(n != 1)", "(n !! 1)", "unreadable", "Ana rolls, 2 chips"),
        ('würfelt"', "würfelt", "unreadable", "Ana rolls, 2 Chips"),
    ],
)
def test_a_fault_fails_the_check_and_costs_a_player_one_sentence(old, new, fault, shown, tmp_path):
    path = tmp_path / "de.po"
    path.write_text(SOUND, encoding="utf-8")
    source = update.read(path)
    assert not list(update.faults(path, source))
    path.write_text(SOUND.replace(old, new), encoding="utf-8")
    assert [found.split()[0].rstrip(":") for found in update.faults(path, source)] == [fault]
    with pseudo.offered(tmp_path), language.speaking("de"):
        chips = language.ngettext("{count} chip", "{count} chips", 2).format(count=2)
        assert language._("{name} rolls").format(name="Ana") + ", " + chips == shown


def test_a_catalogue_saved_by_notepad_is_read_and_a_bad_line_is_named(tmp_path, launch):
    lines = 'msgid "Settings"\nmsgstr "Opções"\n\nmsgid "Phones"\nmsgstr Telefones\n'
    (tmp_path / "pt_BR.po").write_text(lines, encoding="utf-8-sig", newline="\r\n")
    with pseudo.offered(tmp_path):
        words = launch(language=language.best_of(["pt-PT"])).words()
    assert "Opções" in words and "Phones" in words and "Line 5 of pt_BR.po" in words


def test_a_line_that_is_not_utf_8_is_named_and_stays_english(tmp_path):
    (tmp_path / "de.po").write_text(SOUND, encoding="cp1252")
    with pseudo.offered(tmp_path), language.speaking("de"):
        assert language._("{name} rolls") == "{name} rolls" and language.catalogue("de").bad_lines == [5]
        assert language.ngettext("{count} chip", "{count} chips", 1) == "ein Chip"


def test_a_catalogue_has_its_own_plural_rule_and_a_form_too_many_prints_nothing(tmp_path, capsys):
    forms = 'msgstr[2] "viele"\nmsgstr[3] "zu viele"\n'
    text = SOUND.replace("nplurals=2; plural=(n != 1)", "nplurals=3; plural=(n == 1 ? 0 : n < 5 ? 1 : 2)") + forms
    (tmp_path / "tlh.po").write_text(text, encoding="utf-8")
    with pseudo.offered(tmp_path), language.speaking("tlh"):
        told = [language.ngettext("{count} chip", "{count} chips", count) for count in (1, 2, 5)]
    assert told == ["ein Chip", "{count} Chips", "viele"] and not capsys.readouterr().out


def test_the_command_makes_a_new_catalogue_and_then_changes_nothing(tmp_path):
    path = tmp_path / "de.po"
    path.write_text(SOUND, encoding="utf-8")
    source = update.read(path)
    assert "{name} würfelt" in update.updated(path, source)
    path = tmp_path / "it.po"
    path.write_text(update.updated(path, source), encoding="utf-8")
    assert update.updated(path, source) == path.read_text(encoding="utf-8")
    with pseudo.offered(tmp_path):
        assert language.name_of("it") == "Italiano"
