"""QR codes, as inline SVG."""

from django import template
from django.utils.safestring import SafeString

register = template.Library()


@register.filter
def qr_code(text: str) -> SafeString:
    import segno  # Slow to import, and seldom needed.

    code = segno.make(text, error="m", micro=False)
    return SafeString(code.svg_inline(omitsize=True, border=2, svgclass="qr", light="#fff"))
