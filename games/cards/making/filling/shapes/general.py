"""Shapes for a teacher's value of any kind, where those of the nearest topic are not enough."""

from games.cards.making.filling.topic import Shapes

SHAPES: Shapes = (
    """
    ky+T  T-ky  ky+T±my  T±k  k+T  a*T  T/a  ky±m+S  ky±mz+S  ky±mz+T  kz+T±my  a(S)  T±k±m
    """,
    """
    a(y±k)+T  a(y±kz)+T  T+a(ky±z)  T-(ky±m)  T-(ky±mz)  ky-(S)  (S)/a  a*ky+T  (ky+T)/a
    T±a*b  a*b+T  T-(k-m)  a*(T±k)  (T±k)/a
    """,
    """
    T-a(ky±m)  T-a(y±kz)  S-a(y±kz)  ky-a(S)  m-(ky+T)  (S)/a±ky  (a(y±kz)+T)/b  (T-(ky±m))/a
    ky-(my+T)/a  a(ky+T)-my  T-a*(k-m)  h^2-a*(T±k)  (T-a*b)/c  k-(T±m)/a  T-(-h)^2*a
    """,
)
