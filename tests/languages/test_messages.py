import copy
import json
import pickle

import pytest

from manyfew import languages
from manyfew.economy.words import money
from manyfew.web.templating import new_environment
from manyfew.words import Catalogue, listing, number, say, say_count, sentences, translated

PIRATE = Catalogue(
    "xx",
    "Pirate",
    {
        "{who} paid {sum}.": ["{sum} went from {who}."],
        "{count} deed": ["a chart", "{count} charts"],
    },
    separators=str.maketrans(",.", ".,"),
)


def test_a_message_is_english_until_the_edge_and_names_stay_as_typed():
    paid = say("{who} paid {sum}.", who="{sum} 1,5", sum=number(1234.5, 1))
    both = sentences(paid, None, say_count("{count} deed", "{count} deeds", 2))
    assert json.dumps(both) == '"{sum} 1,5 paid 1,234.5. 2 deeds"'
    for kept in (
        both,
        pickle.loads(pickle.dumps(both)),
        copy.deepcopy(both),
        str(ValueError(both)),
    ):
        assert translated({"log": [kept]}, PIRATE) == {
            "log": ["1.234,5 went from {sum} 1,5. 2 charts"]
        }


def test_spanish_money_and_lists():
    spanish = languages.catalogue("es")
    sums = [money(1500), money(-20, "€"), money(12000, "crowns")]
    assert listing(sums) == "$1,500, −€20 and 12,000 crowns"
    assert translated(listing(sums), spanish) == "1.500\xa0$, −20\xa0€ y 12.000 crowns"
    for last, word in {"Isabel": "e", "Hilda": "e", "Íñigo": "e", "Ian": "y", "Bo": "y"}.items():
        assert translated(listing(["Ana", last]), spanish) == f"Ana {word} {last}"
        assert listing(["Ana", last]) == f"Ana and {last}"


@pytest.mark.parametrize(
    ("chosen", "header", "code"),
    [
        (None, "", "en"),
        (None, "es-MX,es;q=0.9,en;q=0.8", "es"),
        (None, "fr, en;q=0.5, ES-419;q=0.7", "es"),
        (None, "en-US,es;q=0.9", "en"),
        (None, "es;q=0, *", "en"),
        (None, "es;q=x," + "," * 9000, "en"),
        ("en", "es", "en"),
        ("es", "en", "es"),
        ("../es", "en", "en"),
    ],
)
def test_a_choice_comes_before_the_browsers_wishes(chosen, header, code):
    assert languages.preferred(chosen, header) == code


def test_a_template_is_rendered_afresh_for_each_reader():
    template = new_environment().from_string(
        '{{ _("Print") }} {{ sum }} {{ _("%(a)s", a=sum) }} {{ 0.5 | percent }} {{ [sum]|tojson }}'
    )
    with languages.speaking("es"):
        spanish = template.render(sum=money(5))
    assert spanish == 'Imprimir 5\xa0$ 5\xa0$ 50\xa0% ["5\\u00a0$"]'
    assert template.render(sum=money(5)) == 'Print $5 $5 50% ["$5"]'
