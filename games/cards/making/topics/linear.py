from games.cards.making.topic import Topic
from games.messages import gettext_noop as _

TOPIC = Topic(
    title=_("Linear expressions"),
    values="1 -1 2 x -x 2x 3x x+1 x-1 1-x x+2 2x+1 2x+2",
    other_values=(
        "1 -1 2 -2 3",
        "x -x 2x -2x 3x",
        "x+1 x-1 1-x x+2 x-2 2-x x+3 x-3 -x-1 2x+1 2x-1 1-2x 2x+2 2x-2 2-2x 2x+4 3x+1 3x-1",
    ),
    shapes=(
        # Like terms, with no bracket that changes a sign.
        """
        kx±m+T  k±mx+T  T±kx±m  kx±m+S  k±mx+S  kx±mx+S  kx+S±m  k+S±mx  ax±m+S  ax+S±m  kx+(S)
        (kx±m)+(S)  kx±mx+T  a*hx+S  a(S)
        """,
        # One bracket or one fraction.
        """
        a(x±k)+T  T+a(x±k)  a(k±x)+T  a(kx±m)+T  a(x±k)+S  kx+a(S)  k+a(S)
        T-(kx±m)  T-(k-mx)  kx±m-(S)  k±mx-(S)  (kx±m)-(S)  -(kx±m)+S  kx-(S)±m  (S)/a
        """,
        # A negative factor, brackets within brackets, or a fraction and more.
        """
        T-a(kx±m)  T-a(k-mx)  S-a(x±k)  S-a(k-x)  kx-a(S)±m  -a(x±k)+S  kx-(S)/a  k-(S)/a
        (S)/a-(kx±m)  (a(x±k)+T)/b  (T-a(x±k))/b  (kx-(S))/a  kx-(m-(S))  k-(mx-(S))  a(x-(S))
        (S)/a-(kx±m)/h  T-a(x/h±k)
        """,
    ),
    hides_numbers=True,
)
