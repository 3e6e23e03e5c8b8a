"""Typefaces, and shaped glyphs from them. `training/vision-packages.txt` lists the Debian packages that hold them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

import freetype
import numpy as np
import uharfbuzz as hb
from numpy.typing import NDArray

EM = 40
"""Pixels to the em that glyphs are drawn at, before a line is scaled."""

SYSTEM = Path("/usr/share/fonts")
PACKAGED = Path(__file__).parents[3] / "node_modules/@expo-google-fonts"

ALPHABETIC = {
    "Roboto-Regular.ttf": 16,
    "Roboto-Medium.ttf": 8,
    "Roboto-[BLTI]*.ttf": 7,
    "RobotoCondensed-*.ttf": 3,
    "GoogleSans_[457]*[rmd].ttf": 6,
    "Inter_[3-8]*[rmdt].ttf": 6,
    "OpenSans_[3-8]*.ttf": 4,
    "NotoSans-*.ttf": 3,
    "Montserrat_[3-8]*[rmdt].ttf": 3,
    "Outfit_[3-8]*.ttf": 2,
    "LiberationSans-*.ttf": 4,
    "NimbusSans*.otf": 2,
    "Lato-[BRLMS]*.ttf": 3,
    "Manrope-*.ttf": 2,
    "ClearSans-[BRM]*.ttf": 1.5,
    "Cantarell-[BRL]*.otf": 1,
    "Cabin-*.otf": 1,
    "Karla-[BRM]*.otf": 1,
    "Quicksand-*.ttf": 1,
    "Comfortaa-*.ttf": 0.7,
    "LeagueSpartan-[BRMS]*.otf": 1,
    "URWGothic-*.otf": 1,
    "DejaVuSans*.ttf": 1.5,
    "PT[SNCFM]*.ttf": 2,
    "JetBrainsMono-[BRM]*.ttf": 0.7,
    "LiberationMono-*.ttf": 0.5,
    "LiberationSerif-*.ttf": 1.5,
    "NotoSerif-*.ttf": 1.5,
    "RobotoSlab-*.otf": 1,
    "Vollkorn-[RB]*.ttf": 0.5,
    "EBGaramond12-R*.otf": 0.3,
    "NotoSansCJK-Regular.ttc": 1,
}
EAST_ASIAN = {
    "NotoSansCJK-Regular.ttc": 10,
    "NotoSansCJK-Medium.ttc": 3,
    "NotoSansCJK-Bold.ttc": 4,
    "NotoSansCJK-*Light.ttc": 2,
    "NotoSerifCJK-Medium.ttc": 1,
    "wqy-microhei.ttc": 1.5,
    "DroidSansFallbackFull.ttf": 1,
}
FALLBACKS: dict[str, Mapping[str, float]] = {
    "Chinese": EAST_ASIAN,
    "Japanese": {**EAST_ASIAN, "Mplus[12]-[RMB]*.otf": 2, "ipaexg.ttf": 1},
    "Korean": {**EAST_ASIAN, "Nanum*.ttf": 9},
    "Arabic": {"NotoNaskhArabic-*.ttf": 5, "NotoSansArabic-*.ttf": 3, "NotoKufiArabic-*.ttf": 1, "DejaVuSans.ttf": 1},
    "Unknown": {
        f"Noto*{script}-*.ttf": 1
        for script in ("Hebrew", "Devanagari", "Bengali", "Tamil", "Thai", "Armenian", "Georgian", "Khmer", "Ethiopic")
    },
}
ICONS = {"MaterialIcons-Regular.ttf": 3, "FontAwesome.otf": 1}


@dataclass(frozen=True)
class Glyph:
    """`left` and `top` are from the pen, with y downwards. `cluster` is the first character that it draws."""

    bitmap: NDArray[np.uint8]
    left: float
    top: int
    advance: float
    cluster: int


class Font:
    def __init__(self, path: Path, index: int) -> None:
        self.face = freetype.Face(str(path), index)
        self.face.set_pixel_sizes(0, EM)
        self.shaper = hb.Font(hb.Face(hb.Blob.from_file_path(path), index))
        self.shaper.scale = (EM * 64, EM * 64)
        self.characters = frozenset(map(chr, self.shaper.face.unicodes))
        self.drawn: dict[int, tuple[NDArray[np.uint8], int, int]] = {}

    def shape(self, text: str) -> list[Glyph]:
        """From left to right, whichever way the script runs."""
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.guess_segment_properties()
        hb.shape(self.shaper, buffer)
        glyphs = []
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            bitmap, left, top = self._draw(info.codepoint)
            left_of_pen, above = left + place.x_offset / 64, top + place.y_offset // 64
            glyphs.append(Glyph(bitmap, left_of_pen, -above, place.x_advance / 64, info.cluster))
        return glyphs

    def _draw(self, glyph: int) -> tuple[NDArray[np.uint8], int, int]:
        if glyph not in self.drawn:
            self.face.load_glyph(
                glyph, freetype.FT_LOAD_RENDER | freetype.FT_LOAD_NO_HINTING | freetype.FT_LOAD_NO_BITMAP
            )
            slot = self.face.glyph
            # The public `buffer` builds a Python list, which costs more than drawing.
            raw = slot.bitmap._FT_Bitmap
            bitmap = np.ctypeslib.as_array(raw.buffer, (raw.rows, raw.pitch)).copy() if raw.rows else np.zeros((0, 0))
            self.drawn[glyph] = (bitmap.astype(np.uint8), slot.bitmap_left, slot.bitmap_top)
        return self.drawn[glyph]


@cache
def _installed() -> list[Path]:
    return sorted([*SYSTEM.rglob("*.[ot]t[fc]"), *PACKAGED.rglob("*.ttf")])


@cache
def _paths(pattern: str) -> list[Path]:
    paths = [path for path in _installed() if path.match(pattern)]
    if not paths:
        raise FileNotFoundError(f"No font is named {pattern}. Install the packages in training/vision-packages.txt.")
    return paths


_font = cache(Font)

REGIONS = {"ja": 0, "ko": 1, "zh": 2, "zh-Hant": 3}
"""A Noto CJK file holds a face for each, since the same ideograph is drawn differently there."""


def pick_font(random: Random, weights: Mapping[str, float], language: str = "") -> Font:
    path = random.choice(_paths(random.choices(list(weights), list(weights.values()))[0]))
    # A phone that is set to English draws Japanese with the Chinese face.
    region = REGIONS.get(language, 2) if random.random() < 0.8 else 2
    return _font(path, region if "CJK" in path.name else 0)
