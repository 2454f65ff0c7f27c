"""Make the README's pictures from the PDFs in output/. Each records the page that it shows."""

import re
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import ImageOps
from PIL.PngImagePlugin import PngInfo

ROOT = Path(__file__).resolve().parent.parent


class ReadmePicture(NamedTuple):
    """A picture of the first page of a PDF that holds these words."""

    name: str
    pdf: str
    words: str
    pixels_per_point: float


PICTURES = (
    ReadmePicture("card-fr", "card-fr-en-a4", "Règles", 1.8),
    ReadmePicture("card-en", "card-fr-en-a4", "Rules", 1.8),
    ReadmePicture("epoch-cards", "epoch-cards-fr-en-a4", "Epoch II", 1.2),
    ReadmePicture("flowcharts", "flowcharts-en-a4", "How to read", 1.2),
    ReadmePicture("booklet", "booklet-en-a4", "Result:", 1.2),
)


def write_picture(picture: ReadmePicture) -> None:
    with pypdfium2.PdfDocument(ROOT / "output" / f"civilibot-{picture.pdf}.pdf") as document:
        texts = [" ".join(page.get_textpage().get_text_range().split()) for page in document]
        index = next(index for index, text in enumerate(texts) if picture.words in text)
        image = document[index].render(scale=picture.pixels_per_point).to_pil()
    # A test reads this back, to tell whether the picture is current.
    footers = ",".join(re.findall(r"\S+ · #\d{6}", texts[index]))
    metadata = PngInfo()
    metadata.add_itxt("Source", f"{picture.pdf}|{index + 1}|{footers}")
    framed = ImageOps.expand(image, 1, "#bbbbbb")
    framed.save(ROOT / "docs" / "pictures" / f"{picture.name}.png", pnginfo=metadata, optimize=True)


if __name__ == "__main__":
    for picture in PICTURES:
        write_picture(picture)
