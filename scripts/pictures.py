"""Make the README's pictures from the PDFs in output/. Each records the page that it shows."""

import re
from pathlib import Path

import pypdfium2
from PIL import ImageOps
from PIL.PngImagePlugin import PngInfo

ROOT = Path(__file__).resolve().parent.parent

# The picture's name, its PDF, words on the page to show, and pixels to a point.
PICTURES = (
    ("card-fr", "card-fr-en-a4", "Règles", 1.8),
    ("card-en", "card-fr-en-a4", "Rules", 1.8),
    ("epoch-cards", "epoch-cards-fr-en-a4", "Epoch II", 1.2),
    ("flowcharts", "flowcharts-en-a4", "How to read", 1.2),
    ("booklet", "booklet-en-a4", "Result:", 1.2),
)


def make(name: str, source: str, words: str, scale: float) -> None:
    with pypdfium2.PdfDocument(ROOT / "output" / f"civilibot-{source}.pdf") as document:
        texts = [" ".join(page.get_textpage().get_text_range().split()) for page in document]
        index = next(index for index, text in enumerate(texts) if words in text)
        picture = document[index].render(scale=scale).to_pil()
    footers = ",".join(re.findall(r"\S+ · #\d{6}", texts[index]))
    info = PngInfo()
    info.add_itxt("Source", f"{source}|{index + 1}|{footers}")
    framed = ImageOps.expand(picture, 1, "#bbbbbb")
    framed.save(ROOT / "docs" / "pictures" / f"{name}.png", pnginfo=info, optimize=True)


if __name__ == "__main__":
    for one in PICTURES:
        make(*one)
