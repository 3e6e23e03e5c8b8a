"""What the line reader can write, and the classes that stand for it."""

import gzip
import string
from functools import cache
from importlib.resources import files

import msgpack
import wordfreq

BLANK, IDEOGRAPH, HANGUL, UNKNOWN = range(4)
"""A frame says only that it holds an ideograph or a syllable. A second head then says which."""

JAMO = (19, 21, 28)
"""A Hangul syllable is a first consonant, a vowel and a last consonant or none."""

ACCENTED = "àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿþðāăąćčďđēėęěğģīįķĺļľłńņňőœŕřśşšťūůűųźżžșțə"
VIETNAMESE = "ĩũơưạảấầẩẫậắằẳẵặẹẻẽếềểễệỉịọỏốồổỗộớờởỡợụủứừửữựỳỵỷỹ"
CYRILLIC = "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґўјљњћђџѕѓќ"
GREEK = "αβγδεζηθικλμνξοπρστυφχψωάέήίόύώϊϋ"
ARABIC = "ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىيپچژگکی،؟٠١٢٣٤٥٦٧٨٩"
KANA = "".join(map(chr, [*range(0x3041, 0x3094), *range(0x30A1, 0x30F7)])) + "ー"
SIGNS = string.punctuation + " …•·–—−’‘“”„«»¿¡°©®™×÷±§€£¥₩₹₽₺₫₴¢№→。、，：！？（）「」【】《》"

LOOK_ALIKES = {
    "Cyrillic": dict(zip("АВЕКМНОРСТХІЈЅЁЇаеорсухіјѕёї", "ABEKMHOPCTXIJSËÏaeopcyxijsëï", strict=True)),
    "Greek": dict(zip("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧΪΫονόΓΠΦκ", "ABEZHIKMNOPTYXÏŸovóГПФк", strict=True)),
}
"""Letters that are drawn alike share a class. The rest of the word then settles the script."""

FOLDED = str.maketrans({**LOOK_ALIKES["Cyrillic"], **LOOK_ALIKES["Greek"], "Ð": "Đ"})

_CASED = string.ascii_lowercase + ACCENTED + VIETNAMESE + CYRILLIC + GREEK
_ALL = string.digits + SIGNS + _CASED + _CASED.upper() + "ßıİς" + ARABIC + KANA
SYMBOLS = ["", "", "", "", *dict.fromkeys(_ALL.translate(FOLDED))]
_CLASSES = {symbol: index for index, symbol in enumerate(SYMBOLS) if symbol}


def is_ideograph(character: str) -> bool:
    return "\u4e00" <= character <= "\u9fff"


def is_hangul(character: str) -> bool:
    return "가" <= character <= "힣"


@cache
def to_traditional() -> dict[int, str]:
    """Wordfreq lists Chinese in simplified characters only, and has the table that it converted with."""
    table = files("wordfreq") / "data/_chinese_mapping.msgpack.gz"
    simplified: dict[int, str] = msgpack.loads(gzip.decompress(table.read_bytes()), strict_map_key=False)
    common = [code for code in simplified if b"\xa4" <= chr(code).encode("big5", "ignore") < b"\xc6\x7f"]
    return {ord(simplified[code]): chr(code) for code in common}


def _commonest(language: str) -> list[str]:
    shares: dict[str, float] = {}
    for word, share in wordfreq.get_frequency_dict(language, "small").items():
        for character in filter(is_ideograph, word):
            shares[character] = shares.get(character, 0) + share
    return sorted(shares, key=lambda character: -shares[character])


@cache
def ideographs() -> dict[str, int]:
    """The common ones of simplified Chinese, traditional Chinese and Japanese. Class 0 is any other."""
    chinese = "".join(_commonest("zh"))
    known = chinese[:3300] + chinese[:2500].translate(to_traditional()) + "".join(_commonest("ja")[:2100])
    return {character: index for index, character in enumerate(dict.fromkeys(known), start=1)}


def class_of(character: str) -> int:
    if is_ideograph(character):
        return IDEOGRAPH
    return HANGUL if is_hangul(character) else _CLASSES.get(character.translate(FOLDED), UNKNOWN)


def jamo_of(syllable: str) -> tuple[int, int, int]:
    rest, last = divmod(ord(syllable) - ord("가"), JAMO[2])
    return (*divmod(rest, JAMO[1]), last)
