"""Draws DOT in a process of its own: Graphviz and WeasyPrint each load a Pango, and clash.

Reads a JSON list of [dot, format] and writes a JSON list of drawings in base 64.
"""

import base64
import json
import sys

import pygraphviz

_PNG_DPI = "192"


def _draw(source: str, kind: str) -> str:
    graph = pygraphviz.AGraph(string=source)
    if kind == "png":
        graph.graph_attr["dpi"] = _PNG_DPI
    return base64.b64encode(graph.draw(format=kind, prog="nop2")).decode()


if __name__ == "__main__":
    json.dump([_draw(source, kind) for source, kind in json.load(sys.stdin)], sys.stdout)
