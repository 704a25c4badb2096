import re


def on_one_line(html):
    """The markup without the line breaks and indentation that the formatter gives templates."""
    return " ".join(re.sub(r"(?<=>)\s*\n\s*|\n\s*(?=<|>)", "", html).split())
