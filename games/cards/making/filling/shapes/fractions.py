from games.cards.making.filling.topic import Topic

TOPIC = Topic(
    starters="f/n+N/n  f/n-N/n  f/h+N/h  B/f  f/B  f+F  f-F  d+D  D-d  r+P  P-r",
    shapes=(
        # One operation on numbers of one kind.
        """
        k/n+N/n  k/a+N/a  N/n-k/n  a*F  F*a  k-F  B/n  d+D  D-d  a*D  D:a  r+P  P-r  a*P  F:a
        """,
        # One operation, after finding a common denominator or a common way to write them.
        """
        u+F  u-F  F-u  u*F  u+D  D-u  d-F  d+P  P-d  r+F  P-u  r*F  d*F  w-F  M-d  d*D  D/d  k:F
        u*N-v
        """,
        # Division by a fraction, or two operations on numbers of different kinds.
        """
        u:F  w:F  M:w  r:F  (u±v)*N  (u±v):F  u+v*F  d+u*F  D-a*u  (u+d)*F  (d-u):F  r*w±F
        u^2±F  u:v-D  (k-u)*P  (k-r):F  M-u*v  u+r*N  (u±d):N  a*u-P  F±d*u
        """,
    ),
    denominators=(18, 24, 100),
)
