"""Text such as apps show: words of many languages, with numbers, dates, prices and signs among them."""

import string
from functools import cache
from itertools import accumulate
from random import Random

import wordfreq

from ishift.vision import alphabet

LANGUAGES = {
    "Latin": "en " * 22
    + "de de fr fr es es pt pt it nl pl pl cs sk tr tr vi vi vi ro hu sv da nb fi lt lv is id ca sl",
    "Cyrillic": "ru ru ru ru uk uk bg mk",
    "Greek": "el",
    "Chinese": "zh zh zh-Hant",
    "Japanese": "ja",
    "Korean": "ko",
    "Arabic": "ar ar ar fa",
    "Unknown": "he hi bn ta th th hy ka km am",
}
UNSPACED = ("Chinese", "Japanese")

MADE_UP = {
    "th": ((0xE01, 0xE2E), "ะัาำิีึืุูเแโไ่้"),
    "hy": ((0x561, 0x586), ""),
    "ka": ((0x10D0, 0x10F0), ""),
    "km": ((0x1780, 0x17A2), "ាិីុូេែំ"),
    "am": ((0x1200, 0x1247), ""),
}
"""Scripts that wordfreq has no words of: their letters' codes, and their vowel signs."""

NUMBER_FORMS = (
    "#|#|##|##|###|####|#####|######|#.#|#.##|##.##|###.##|#,###|##,###.##|#.###,##|##,##|"
    "#,###,###|# ###|#:##|##:##|#:## AM|##:## PM|#:## pm|##:##:##|##/##/20##|#/##/##|20##-##-##|"
    "##.##.20##|##%|#%|100%|#.#%|+##%|(###) ###-####|+# ###-###-####|+## ## ### ####|###-####|#/#|"
    "##/###|(#)|(##)|[#]|v#.#.##|#.##.#.###|192.168.#.##|##°|##°C|-#°F|−##|-##.##|+#|+###|#x|"
    "##×##|#–##|##+|#.#K|##k|#.#M|#st|#nd|#rd|##th|#h ##m|##s|#d|±#|№ ##|##00|#0|#00|#,000|"
    "0.00|#.# km|## min|### MB|#.## GB|## kg|### m|## mi|### kB|## ml|#.# MHz|©20##|#÷#|#*#=##|<##|"
    ">#|~##|§ #"
).split("|")
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
SHORT_WORDS = [
    "OK",
    "ID",
    "PIN",
    "URL",
    "SMS",
    "GPS",
    "USB",
    "TV",
    "FAQ",
    "PDF",
    "Wi-Fi",
    "SIM",
    "VPN",
    "QR",
    "iOS",
    "I'm",
    "I'll",
    "I’ve",
    "All",
    "AI",
    "UI",
    "IP",
    "HD",
    "4G",
    "5G",
    "N/A",
]
PUNCTUATION = {
    "Western": (
        "() () () [] \"\" “” '' ‘’ «» „“ {} <> ¿? ¡! ** __".split(),
        " & ; & ; - ; – ; — ; / ;/;-;-; • ; · ; | ;, ;, ;, ;: ;. ;. ".split(";"),
        [*"....………??!::,,", " *", "*"],
    ),
    "Eastern": ("（） 「」 【】 《》".split(), [*"，，、、。：/·"], [*"。。？！：…"]),
    "Arabic": (["  "], ["، ", " - "], [*".؟:!"]),
}
"""What may stand around a word, between two, and at the end."""

RARE_JOINERS = "_|.| + | = | > |; |\\| → |® |™ |'s |’s |'t |’|^|`| @| #".split("|")


@cache
def _vocabulary(language: str, flattening: float) -> tuple[list[str], list[float]]:
    shares = wordfreq.get_frequency_dict(language.removesuffix("-Hant"), "small")
    readable = language not in LANGUAGES["Unknown"].split()
    words, weights = [], []
    for word, share in list(shares.items())[:30000]:
        # Wordfreq folds case, which loses Greek's last sigma.
        word = word[:-1] + "ς" if word.endswith("σ") else word
        word = word.translate(alphabet.to_traditional()) if language == "zh-Hant" else word
        word = word.capitalize() if language == "en" and word.split("'")[0] == "i" else word
        classes = [alphabet.class_of(character) for character in word]
        native = language in LANGUAGES["Latin"] or not any(character.isascii() for character in word)
        if native and not any(map(str.isdigit, word)) and (alphabet.UNKNOWN not in classes) == readable:
            words.append(word)
            weights.append(share**flattening)
    return words, list(accumulate(weights))


class Phrases:
    """In one language. With `rare`, rare words and characters come far more often than they do in life."""

    def __init__(self, random: Random, script: str, rare: bool) -> None:
        self.random, self.script, self.rare = random, script, rare
        self.language = random.choice(LANGUAGES[script].split())

    def word(self, language: str | None = None) -> str:
        random, language = self.random, language or self.language
        if language in MADE_UP:
            (first, last), vowels = MADE_UP[language]
            syllables = range(random.randint(2, 6))
            return "".join(chr(random.randint(first, last)) + random.choice(["", *vowels]) for _ in syllables)
        if self.rare and language == self.language and random.random() < 0.3 and (word := self._rare_characters()):
            return word
        words, weights = _vocabulary(language, 0.5 if self.rare else 0.8)
        return random.choices(words, cum_weights=weights)[0]

    def _rare_characters(self) -> str:
        random = self.random
        if self.script in UNSPACED:
            other = chr(random.randint(0x4E00, 0x9FA5)) if random.random() < 0.08 else ""
            return "".join(random.choices(_ideographs(), k=2)) + other
        if self.script == "Korean":
            return bytes([random.randint(0xB0, 0xC8), random.randint(0xA1, 0xFE)]).decode("euc-kr")
        letters = {
            "Latin": random.choice([string.ascii_lowercase, string.ascii_lowercase + alphabet.ACCENTED + "ßı"]),
            "Cyrillic": alphabet.CYRILLIC,
            "Greek": alphabet.GREEK,
        }.get(self.script)
        return "".join(random.choices(letters, k=random.randint(1, 6))) if letters and random.random() < 0.2 else ""

    def number(self) -> str:
        random = self.random
        form = random.choice(NUMBER_FORMS)
        roll = random.random()
        if roll < 0.22:
            amount = random.choice(["#", "##", "###", "#.##", "##.##", "##,##", "#,###", "#,###.##", "#.###", "##.99"])
            sign = random.choice("$$$$€€€££¥¥₩₹₽₺₫₴¢")
            form = random.choice(["", "", "", "", "-", "+", "−"]) + random.choice(
                [sign + amount, sign + amount, f"{sign} {amount}", f"{amount} {sign}", amount + sign]
            )
        elif roll < 0.3 and self.script == "Latin":
            form = random.choice(["M #", "M ##", "M ##, 20##", "## M", "# M 20##"]).replace("M", random.choice(MONTHS))
        return "".join(random.choice(string.digits) if place == "#" else place for place in form)

    def code(self) -> str:
        """Text that no dictionary helps with."""
        random = self.random
        first, second = self.word("en"), self.word("en")
        domain = random.choice(["com", "com", "org", "net", "io", "co.uk", "de"])
        digits = str(random.randint(0, 999))
        forms = [
            f"{first}{random.choice(['', digits, '.' + self.word('en')])}@{second}.{domain}",
            f"{random.choice(['https://', 'http://', 'www.', ''])}{first}.{domain}{random.choice(['', '/' + second])}",
            f"{first}_{digits}.{random.choice(['jpg', 'pdf', 'mp3', 'txt', 'png'])}",
            first.title() + second.title(),
            first + digits,
            "0x" + "".join(random.choices("0123456789abcdef", k=random.randint(4, 10))),
            "".join(random.choices(string.ascii_uppercase.replace("O", "") + string.digits, k=random.randint(2, 8))),
            random.choice(SHORT_WORDS),
            random.choice(SHORT_WORDS),
        ]
        if self.rare:
            forms += ["•" * random.randint(1, 12), random.choice(string.ascii_letters + "+-*#/=%")]
        return random.choice(forms)

    def _item(self, case: str, first: bool) -> str:
        roll = self.random.random()
        if roll < 0.1:
            if self.script == "Arabic":
                return "".join(self.random.choices(self.random.choice(["٠١٢٣٤٥٦٧٨٩", string.digits]), k=2))
            return self.number()
        if roll < (0.15 if self.script == "Latin" else 0.115) and self.script != "Arabic":
            return self.code()
        word = self.word("en" if roll < 0.14 else None)
        if self.script == "Korean" and self.random.random() < 0.5:
            word += self.word()
        if case == "upper":
            return word.upper().translate(str.maketrans("ΆΈΉΊΌΎΏ", "ΑΕΗΙΟΥΩ"))
        return word.capitalize() if case == "title" or (case == "sentence" and first) else word

    def phrase(self, count: int, punctuation: float = 0.22) -> str:
        """`count` words or numbers."""
        random = self.random
        case = random.choices(["sentence", "title", "upper", "lower"], [5, 2.2, 1.6, 1.6])[0]
        style = "Eastern" if self.script in UNSPACED else "Arabic" if self.script == "Arabic" else "Western"
        pairs, joiners, endings = PUNCTUATION[style]
        joiners = joiners + RARE_JOINERS * (random.random() < 0.3 and style == "Western")
        space = "" if self.script in UNSPACED else " "
        text = ""
        for place in range(count):
            item = self._item(case, place == 0)
            if random.random() < punctuation / 6:
                item = item.join(random.choice(pairs))
            between = " " if text[-1:].isascii() and item[0].isascii() else space
            text += (random.choice(joiners) if random.random() < punctuation else between) if text else ""
            text += item
        ending = random.choice(endings) if random.random() < punctuation else ""
        return " ".join((text + ending).split())


@cache
def _ideographs() -> list[str]:
    return list(alphabet.ideographs())


def for_screens(random: Random, scripts: dict[str, int]) -> list[dict[str, object]]:
    """Text for the browser's screens: for each script, that many languages, with phrases by their length."""
    return [
        {
            "script": script,
            "language": (phrases := Phrases(random, script, rare=False)).language,
            "phrases": [[phrases.phrase(words, 0.1) for _ in range(150)] for words in range(1, 7)],
            "numbers": [phrases.number() for _ in range(150)],
        }
        for script, count in scripts.items()
        for _ in range(count)
    ]
