"""Text from a file that doesn't say how it is encoded."""

import codecs
import re
import unicodedata
from itertools import pairwise

from game.storage.files import BadFile
from game.words.language import N_, _

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What spreadsheets save when nobody asks for UTF-8. The first wins a tie.
_LEGACY = {
    # Translators: here and below are text encodings.
    "cp1252": N_("Western European"),
    "mac_roman": N_("Mac Western"),
    "cp1250": N_("Central European"),
    "cp850": N_("DOS Western"),
    "cp1254": N_("Turkish"),
    "cp1251": N_("Cyrillic"),
}
# The accented letters of one language each. A name seldom mixes two.
_ALPHABETS = (
    "äöüßé", "áéíóúñüªº", "àâæçéèêëîïôœùûüÿ", "áàâãçéêíóôõúü", "àèéìíòóùúïç", "åäöæøéü", "áðéíóúýþæö",
    "ąćęłńóśźż", "áčďéěíňóřšťúůýžäľô", "áéíóöőúüű", "čćđšž", "ăâîşţ", "çğıi̇öşüâî",
)  # fmt: skip
# What one Latin encoding makes of another's names: Dvoøák, Periæ, Ayþe, Jenõ, Lšchel.
_UNLIKELY_LATIN = re.compile(
    r"\Bþ|\b[ðěůęąńďğ]|[^aeiouyáéíóúýæör]ð|[èìòù][aeiouáí]|ø[aeouáí]|\Bøi|ì\B|[ûÿ]|i[æè]\b|œ[^u]|ţ\b|õ[^e]|õ\b|ý\w*[aeý]"
    r"|[^aeiouyáéíóúý][šžñåî][^aeiouyáéíóúýlrkmnt]|\b[^aeiouyáéíóúýp][šž]"
)
_CYRILLIC_VOWELS = "аеёиоуыэюяіїєъ"
# What Russian, Ukrainian and Bulgarian names don't do, and other scripts do when they are read as Cyrillic.
_UNLIKELY_CYRILLIC = re.compile(
    rf"[^{_CYRILLIC_VOWELS}ь]й|\b[ьъы]|[{_CYRILLIC_VOWELS}й][ьъы]|[^{_CYRILLIC_VOWELS}ьй]{{4}}|[ѓќѕў]"
    rf"|[{_CYRILLIC_VOWELS}]{{3}}|[^{_CYRILLIC_VOWELS}]э|[жшчщгкх][ыя]|[бгдзклмнпрстфх]{{2}}[бгдзлмнпсфх]\b|[бп][бпнмдгзф]"
)
_CYRILLIC_ENDINGS = ("а", "я", "ь", "й", "в", "ан", "ин", "он", "р", "л", "с", "им", "ко", "ич", "ег")
_SIGN_IN_WORD = re.compile(r"[–—•”»€°£…·][^\W\d]|[^\W\d][–—•„«€°£…·\xa0]")
_WORD = re.compile(r"[^\W\d_]+")
_SAMPLE_BYTES = 20_000
_MOST_ODDNESS = 0.4
"""For each byte that isn't ASCII. Beyond it, the likeliest encoding is taken to be wrong too."""
_MOST_CYRILLIC_ODDNESS = 0.06
"""Far less, because nearly any bytes read as Cyrillic letters."""


def decode(data: bytes) -> tuple[str, str]:
    """The text, and the name of its encoding if that had to be guessed."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "") or _unmarked_utf_16(data)
    guessed = ""
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding:
            raise BadFile(_("it is damaged, or is not a text file")) from error
        _check_is_text(data.decode("latin-1"))
        encoding = _likeliest(data)
        text = data.decode(encoding, "replace")
        guessed = _(_LEGACY[encoding])
    if text.startswith("\x1b$") or "\x1b$B" in text:
        raise _unknown()  # Japanese mail's encoding, which is all ASCII
    _check_is_text(text)
    return text.replace("\0", "").rstrip("\x1a"), guessed


def _check_is_text(text: str) -> None:
    if re.search("[\x01-\x08\x0e-\x1b]", text.rstrip("\x1a\0")):
        raise BadFile(_("it is not a text file"))


def _unknown() -> BadFile:
    return BadFile(
        _(
            "its encoding can't be told; save it as UTF-8 (in Excel, Save As and CSV UTF-8; "
            "in Notepad, Save As and Encoding), or copy the names and paste them"
        )
    )


def _unmarked_utf_16(data: bytes) -> str:
    """It gives itself away by a zero beside every Latin letter, or by its control bytes."""
    even = data[::2].count(0)
    odd = data[1::2].count(0)
    if not even and not odd:
        return ""
    if max(even, odd) <= len(data) / 8 and min(data.replace(b"\0", b" ")) >= ord("\t"):
        return ""
    if min(even, odd) > max(even, odd) / 4:
        raise BadFile(_("it is not a text file"))
    return "utf-16-be" if even > odd else "utf-16-le"


def _likeliest(data: bytes) -> str:
    sample = b"\n".join(line for line in data.splitlines() if not line.isascii())[:_SAMPLE_BYTES]
    high = sum(byte > 127 for byte in sample)
    # UTF-8 with a few stray bytes would otherwise have all its accents garbled.
    as_utf_8 = sample.decode("utf-8", "ignore")
    if len(re.findall("[À-ž]", as_utf_8)) * 2 > high / 2:
        raise _unknown()
    oddness = {name: _oddness(sample.decode(name, "replace")) for name in _LEGACY}
    best = min(oddness, key=oddness.__getitem__)
    limit = _MOST_CYRILLIC_ODDNESS if best == "cp1251" else _MOST_ODDNESS
    allowance = 0 if best == "cp1251" else 1  # for one unusual name
    if oddness[best] > limit * high + allowance:
        raise _unknown()
    return best


def _oddness(text: str) -> int:
    """How unlike a list of names the text is. General detectors need more words than a list has."""
    odd = 0
    for before, char in pairwise(" " + text):
        if char.isascii() or char.isalpha() or char in "\xa0–—•“”„«»€°£…·":
            if _SIGN_IN_WORD.fullmatch(before + char):
                odd += 2
        else:
            odd += 1 if char == "’" else 3
    return odd + sum(_word_oddness(word) for word in _WORD.findall(text) if not word.isascii())


def _word_oddness(word: str) -> int:
    lower = word.lower()
    scripts = {_script(char) for char in word}
    odd = 0
    if not word.isupper():
        odd += 2 * sum(char.isupper() and not (before + char).isascii() for before, char in pairwise(word))
    if len(scripts) > 1:
        return odd + 4
    if scripts == {"CYRILLIC"}:
        has_vowel = len(word) == 1 or any(char in _CYRILLIC_VOWELS for char in lower)
        if not has_vowel:
            odd += 1
        # Hebrew reads as small letters and Thai as capitals, so those must end as names do.
        if not word.istitle() and not lower.endswith(_CYRILLIC_ENDINGS):
            odd += 1
        return odd + len(_UNLIKELY_CYRILLIC.findall(lower))
    accented = {char for char in lower if not char.isascii()}
    if not any(accented <= set(alphabet) for alphabet in _ALPHABETS):
        odd += 2
    if len(word) > 1 and not any(char.isascii() for char in word):
        odd += len(word)
    if word[0].islower() and not word[0].isascii() and len(word) > 1:
        odd += 1
    if re.search(r"[ªº].|\w{4}[ªº]", word):
        odd += 4  # these only end a short abbreviation
    odd += len(re.findall(r"[^\0-\x7f]{3}", word))
    return odd + len(_UNLIKELY_LATIN.findall(lower))


def _script(char: str) -> str:
    if char in "ªº":
        return "LATIN"  # as in Nº and Mª
    return unicodedata.name(char, "").partition(" ")[0]
