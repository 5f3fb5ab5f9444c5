import locale

import pytest

from mathgames import PentaBoard, UnreadableError, configure
from mathgames.language.voice import Voice


def test_the_argument_wins_over_configure_which_wins_over_the_locale(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr_CA:en")
    assert Voice.choose() == Voice("fr", "lycee")
    configure(lang="en", level="5e")
    assert Voice.choose() == Voice("en", "5e")
    assert Voice.choose("FR", "Lycée") == Voice("fr", "lycee")


def test_configuring_one_thing_keeps_the_other():
    configure(lang="fr")
    configure(level="6e")
    assert Voice.choose() == Voice("fr", "6e")


@pytest.mark.parametrize(("name", "lang"), [("fr_FR.UTF-8", "fr"), ("de_DE", "en"), ("C", "en")])
def test_the_locale_decides_last(monkeypatch, name, lang):
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setenv("LC_ALL", name)
    assert Voice.choose().lang == lang


def test_windows_has_its_own_name_for_french(monkeypatch):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr(locale, "setlocale", lambda _category: "French_France.1252")
    assert Voice.choose().lang == "fr"


def test_a_bad_setting_lists_the_good_ones_and_changes_nothing():
    with pytest.raises(UnreadableError, match="6e, 5e, 4e, 3e, lycee"):
        configure(lang="fr", level="CM2")
    with pytest.raises(UnreadableError, match="en, fr"):
        configure(lang="de")
    assert Voice.choose() == Voice("en", "lycee")


def test_an_error_speaks_the_language_of_its_widget():
    with pytest.raises(ValueError, match="de 3 à 12"):
        PentaBoard(13, lang="fr")
