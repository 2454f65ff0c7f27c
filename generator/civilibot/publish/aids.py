"""The names of the aids, as `--only` takes them."""

AIDS = ("card", "flowcharts", "charts", "epoch-cards", "booklet", "web")
PRINTED = ("card", "epoch-cards", "flowcharts", "booklet")
