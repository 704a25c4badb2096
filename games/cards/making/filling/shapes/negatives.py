from games.cards.making.filling.topic import Topic

TOPIC = Topic(
    starters="f-B  -f+B  -f-N  a*(-N)  (-a)*N  (-B)/f  N+(-f)  (-a)*(-N)  (-B)/(-h)",
    shapes=(
        # One operation with a negative number, or two without.
        """
        k-N  -k±N  ±k+(-N)  ±k-(-N)  (-a)*N  a*(-N)  (-a)*(-N)  B:(-a)  (-B):(-a)  (-B)/a
        (-B)/(-a)  N±a*b  a*b-N  N-(k+m)  k-m-N  -N-(-k)
        """,
        # Two operations, in the right order and with signs to mind.
        """
        ±N±a*(-b)  -N+a*b  (-a)*(-b)-B  (-a)*b+B  a*(k-N)  (k-N)*(-a)  ±N-(k-m)  -(k-m)±N
        (-h)^2±N  -a^2+B  N-(-a)^2  (k-B)/(-a)  ±N+n:(-h)  k-(-m)-N  (-k-B):a  (-h)*(-g)*(-N)
        """,
        # Three or more, with powers and brackets.
        """
        ±B-a*(-h)^2  ±N-a*(k-m)  (-h)^3-a*(-N)  (k-m)^2-a*N  -a^2-h*(-N)  (-a)^2-h*(-N)
        (-a)*(k-m)±N  (k-a*N)/(-h)  ((-a)^2-B)/(-h)  ((-a)*(-N))/(k-m)  ±N-(k-a*b)  ±N-(k-m)^2
        -h^2-(k-N)  (-a^2+B)/(k-m)  ±k-(-B)/(-a)  (-h)^2*(k-N)  ±N-(k-m)^3
        """,
    ),
    denominators=(1,),
)
