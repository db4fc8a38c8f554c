"""Cuts the committed Chinese face from its source.

Needs fontTools and NotoSansCJK-Regular.ttc (Debian: python3-fonttools, fonts-noto-cjk).
Usage, from the repository's root: python3 render/internal/draw/fonts/cut.py NotoSansCJK-Regular.ttc
"""

import sys
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection

HERE = Path(__file__).parent


def chinese_characters() -> list[int]:
    """All of GB2312, the 5,401 common characters of Big5, and the punctuation that Chinese text uses beyond them."""
    characters = {0xB7, 0x2014, *range(0x3000, 0x3020), *range(0xFF01, 0xFF5F), 0xFFE5}
    for row in range(0xA1, 0xF8):
        for cell in range(0xA1, 0xFF):
            characters.update(map(ord, bytes([row, cell]).decode("gb2312", "ignore")[:1]))
    for row in range(0xA4, 0xC7):
        for cell in (*range(0x40, 0x7F), *range(0xA1, 0xFF)):
            if (row, cell) <= (0xC6, 0x7E):
                characters.update(map(ord, bytes([row, cell]).decode("big5")))
    return sorted(c for c in characters if c > 0x7F)


def cut_chinese(collection: str) -> None:
    """Writes TrueType outlines, which unlike CFF can be subset again at run time."""
    source = next(f for f in TTCollection(collection) if f["name"].getDebugName(1) == "Noto Sans CJK SC")
    names, outlines = source.getBestCmap(), source.getGlyphSet()
    cmap = {c: names[c] for c in chinese_characters() if c in names}
    order = [".notdef", *dict.fromkeys(cmap.values())]
    glyphs = {}
    for name in order:
        pen = TTGlyphPen(None)
        outlines[name].draw(Cu2QuPen(pen, 1.0, reverse_direction=True))
        glyphs[name] = pen.glyph()
    font = FontBuilder(1000, isTTF=True)
    font.setupGlyphOrder(order)
    font.setupCharacterMap(cmap)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({n: (outlines[n].width, getattr(glyphs[n], "xMin", 0)) for n in order})
    font.setupHorizontalHeader(ascent=880, descent=-120)
    font.setupNameTable({"familyName": "cleave hans", "styleName": "Regular", "copyright": source["name"].getDebugName(0)}, mac=False)
    font.setupOS2(sTypoAscender=880, sTypoDescender=-120, usWinAscent=880, usWinDescent=120, fsType=0)
    font.setupPost(keepGlyphNames=False)
    font.updateHead(created=source["head"].created, modified=source["head"].modified)
    font.font.recalcTimestamp = False
    font.save(HERE / "hans.ttf")


if __name__ == "__main__":
    cut_chinese(sys.argv[1])
