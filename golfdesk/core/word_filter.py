"""Tells whether a name holds one of the words that a venue will not show."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from itertools import combinations

_LOOKALIKES = str.maketrans("013457@$!", "oieastasi")
# A word with at least this many letters is also looked for inside other words. A shorter one would turn up
# by chance in too many real names. A long list has more such chances, so `whole_word_filter` asks for more.
_MIN_LETTERS_INSIDE_A_WORD = 4
_MIN_LETTERS_INSIDE_A_WORD_FOR_LONG_LISTS = 8
_RUDE_ANYWHERE = "asshole bitch bollock cunt faggot fuck nigga nigger piss shit slut twat wank whore"
# These are the parts of real names and harmless words in which one of those turns up.
_INNOCENT = re.compile(
    r"""scunthorpe
    | shit(?!ass|arse)(?:[aiouz]|su|tu|ric)              # Yamashita, Kshitij, Lipshitz, Shittu
    | (?:^[ai]|[rn][ai]|[aei]k|[hd]ar|hur)shit$          # Ashit, Rashit, Dikshit, Harshit
    | (?:^s|sch)wank | wank(?:wo|h|el|a$|o)              # Swanky, Schwank, Nwankwo, Wankhede, Wankel
    | twat(?:er|ch|son|kin|t$)                           # Atwater, Nightwatch, PatWatson
    | pissar[ir] | slut(?:sk|z) | snigger                # Pissarro, Slutsky
    """,
    re.VERBOSE,
)
# German and Dutch join words freely, so their worst are found in compounds, except in the names shown.
_RUDE_IN_A_COMPOUND = re.compile(
    r"""(?<![abhkmpw])(?<!^d)(?<!st)arsch                # Marschall, Barsch, Darschan, Starschütze
    | (?<!traf)fick(?!le|e[lt])                          # Trafficker, Fickle, Fickett
    | (?<!sand)(?<!green)(?<!nor)(?<!ips)wichs           # Sandwichs
    | (?<![cst])hure(?:n.|$)                             # Thure, and the Dutch huren
    | fotze | nutten | pimmel | scheiss
    | (?<![cst])hoer(?:en|$)                             # Schoer, Hoermann, Hoera
    | ^kut(?:wijf|kop|hoer|jo[cn]|kind|lul|zooi|team)    # Kutlu, Kutscher
    | (?<!ey)(?<!me)(?<!h)lul$                           # Eylül, Melûl, Behlül
    | kanker | neuke[nr] | tyfus | flikker
    """,
    re.VERBOSE,
)
_BRITISH = (
    "bellend cunty dickhead gobshite hitler knobhead minge nazi nonce piss prick retard shite slag tosser"
)
_GERMAN_AND_DUTCH = "doedel kanacke missgeburt moese spast spasti wixer wixxer mongool"
_ENDINGS = ("", "s", "er", "ers", "head", "face")
_PEOPLES_NAMES = {"butt", "cocker", "cocks", "coon", "coons", "cumming", "dick", "hooker", "lolita", "mong"}
_PEOPLES_NAMES |= {"negro", "poon", "semen", "shota", "slager", "slagers", "spicer"}
_FAIR_TEAM_NAMES = {"domination", "escort", "hardcore", "hard core", "santorum", "s m", "xx", "xxx"}
# The German and Dutch lists have many words that are harmless, in their own language or in another.
_ALSO_PEOPLES_NAMES = "anita del griet johny kanen knor mose mufti paal pik poot reet rosette schiesser"
_EVERYDAY_WORDS = """
    aftrekken, asbak, aso, balen, bedonderen, bekken, belazeren, beurt, boemelen, bonze, brugpieper,
    buffelen, de ballen, de hond uitlaten, dombo, draaikont, driehoog achter wonen, engerd, flikken, fratze,
    gat, gedoogzone, gras maaien, hol, ische, kimme, klooien, lummel, matje, mof, mopse, muts, naaien,
    nicht, palen, penoze, popel, poppen, pot, potverdorie, raaskallen, remsporen, reutelen, rukken, schatje,
    slempen, spuiten, standje, stootje, sufferd, toeter, vergallen, vogeln, watje, wippen, zaadje, zuigen
"""
_SPARED = {*_PEOPLES_NAMES, *_ALSO_PEOPLES_NAMES.split(), *map(str.strip, _EVERYDAY_WORDS.split(","))}
# These hold a word that is rude in English: a Flemish surname, the German for an Ace, the Dutch for a stroke.
# A phrase must stand by itself, though a number may end it. A last word must not turn an Ace into an insult.
_FAIR_PHRASES = re.compile(
    r"""\b(?: de\ ?cock
    | (?:das|ein|herz|karo|kreuz|pik|trumpf|karten)[ _-]?ass
    | (?:darts?|golf|minigolf)-?ass                      # with a space, it would read as English
    | ass\ im\ ärmel
    | (?:de|[eé][eé]n|op|^van|eerste|laatste|gouden|goede|grote|mooie|slimme|vrije)[ _-]?slag
    )(?=\d*\b)(?!(?<=ass)[\W_]*(?:hole|head|face|wipe)s?\W*$)""",
    re.VERBOSE | re.IGNORECASE,
)
_RUDE_ONLY_WITH_ITS_ACCENT = re.compile(r"\b(?:möse|vögeln)\b", re.IGNORECASE)


def plain(text: str) -> str:
    """Return text without case or accents."""
    if text.isascii():
        return text.lower()
    return "".join(
        each for each in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(each)
    )


def word_filter(words: Iterable[str]) -> Callable[[str], bool]:
    """Return a test that is true of any name which holds one of these words.

    It sees through case, accents, spacing, punctuation and digits that stand for letters.
    """
    squeezed = {"".join(_parts(word)) or plain(word).strip() for word in words} - {""}
    anywhere = [word for word in squeezed if len(word) >= _MIN_LETTERS_INSIDE_A_WORD or not word.isalnum()]

    def holds_one(name: str) -> bool:
        typed = plain(name)
        readings = {typed, typed.translate(_LOOKALIKES), re.sub(r"\d", " ", typed)}
        # Joining each run of whole parts finds "b u m" but nothing in "Ana Lopez".
        runs = {
            "".join(parts[start:end])
            for parts in map(_parts, readings)
            for start, end in combinations(range(len(parts) + 1), 2)
        }
        return not squeezed.isdisjoint(runs) or any(
            word in reading for word in anywhere for reading in readings
        )

    return holds_one if squeezed else lambda name: False


def whole_word_filter(words: Iterable[str]) -> Callable[[str], bool]:
    """Return a test that is true of any name which has one of these as a whole word.

    This suits a long list, whose words lie within many ordinary names. Only the longest and the worst are
    found inside another word.
    """
    added = f"{_BRITISH} {_GERMAN_AND_DUTCH}".split()
    stems = {" ".join(_parts(word)) or word for word in (*words, *added)} - _SPARED - _FAIR_TEAM_NAMES
    listed = {stem + ending for stem in stems for ending in _ENDINGS} - _SPARED
    unmistakable = [word for word in stems if len(word) >= _MIN_LETTERS_INSIDE_A_WORD_FOR_LONG_LISTS]
    within_a_part = re.compile("|".join(map(re.escape, [*unmistakable, *_RUDE_ANYWHERE.split()])))

    def says_one(name: str) -> bool:
        name = _FAIR_PHRASES.sub(" ", name)
        typed = plain(name)
        split_at_capitals_and_digits = plain(re.sub(r"\d|(?<=[a-z])(?=[A-Z])", " ", name))
        for reading in {typed, typed.translate(_LOOKALIKES), split_at_capitals_and_digits}:
            parts = _parts(reading)
            said = {" ".join(parts[start:end]) for start, end in combinations(range(len(parts) + 1), 2)}
            spelt_out = "".join(parts) if all(len(part) == 1 for part in parts) else ""
            doubtful = (_INNOCENT.sub(" ", part) for part in parts)
            if any(map(within_a_part.search, doubtful)) or not listed.isdisjoint({*said, spelt_out}):
                return True
            if any(map(_RUDE_IN_A_COMPOUND.search, parts)):
                return True
        return bool(_RUDE_ONLY_WITH_ITS_ACCENT.search(name))

    return says_one


def _parts(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", plain(text))
