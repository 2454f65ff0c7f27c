"""Draws DOT in a process of its own: Graphviz and WeasyPrint each load a Pango, and clash.

Reads a JSON list of [dot, format] and writes a JSON list of drawings in base 64.
"""

import base64
import json
import sys

import pygraphviz

_PNG_DPI = "192"


def _draw_graph(source: str, file_format: str) -> str:
    graph = pygraphviz.AGraph(string=source)
    if file_format == "png":
        graph.graph_attr["dpi"] = _PNG_DPI
    # nop2 keeps the positions that the source gives.
    drawing = graph.draw(format=file_format, prog="nop2")
    return base64.b64encode(drawing).decode()


if __name__ == "__main__":
    jobs = json.load(sys.stdin)
    json.dump([_draw_graph(source, file_format) for source, file_format in jobs], sys.stdout)
