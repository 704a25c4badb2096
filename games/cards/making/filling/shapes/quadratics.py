from games.cards.making.filling.topic import Topic

# The letter is a narrow one, since (x+1)(x-1)+2 is too wide for a card's corner.
TOPIC = Topic(
    starters="Nx*x  (Nx^2)/x  (Nx^3)/x  (Ny)/f  f-N  -f+N",
    shapes=(
        # Like terms that stand apart, or a letter times a bracket and at most one term more.
        """
        x(x±k)+T  T+x(x±k)  x(k-x)+T  x(S)  hx*x+T  kx^2±mx-Nx^2  kx^2±m-Nx^2  kx+x^2±Nx
        k+x^2±N  ax±m-Nx  m-kx+Nx  k+x±N  ky+my+T  ay-my+T  (S)/x  hx^2+k-hx^2-N  k+x^2±N-x^2
        x^2-k-x^2+N  hx(x±k)+T  h(x^2±k)+T  h(x±k)+T  x*x±k+T
        """,
        # The square rules, the conjugate rule, or two brackets multiplied.
        """
        (x±k)^2  (x±k)^2+T  T+(x±k)^2  (x±k)^2+S  (k-x)^2+T  (x±k)^2-x^2+T  (x+k)(x-k)
        (x+k)(x-k)+T  (x-k)(x+k)+T  (k+x)(k-x)+T  T+(x+k)(x-k)  (x±k)(x±m)+T  T-x(x±k)  S-x(x±k)
        x^2-x(x±k)±m  (x^2-N)/(x±k)  x(x±k)-x(S)  x(x±k)-(S)  x^2±kx-(S)  x^2±k-(S)
        (x^2±kx)/x+T  (x^3±kx^2)/x+T
        """,
        # The same behind a minus, with a factor, twice over, or in a fraction.
        """
        T-(x±k)^2  S-(x±k)^2  S-(k-x)^2  (x±k)^2-(x±m)^2  (x±k)^2-x(S)  x(S)-(x±k)^2
        T-(x+k)(x-k)  T-(k+x)(k-x)  (hx±k)^2+S  h(x±k)^2+S  (x±k)^2-(S)  T-h(x±k)^2
        x^2-(x±k)^2+T  ((x±k)^2+S)/h  ((x±k)^2+T)/x  (S-(x±k)^2)/h  (T-(x±k)^2)/x
        (x^2-s)/(x±a)+T  (x^2-1)/(x±1)+T  T-(x^2-1)/(x±1)  T-(x^2-4)/(x±2)  (x^3-x)/(x±1)+T
        (x^3-x)/(x±1)+S  (x^4-1)/(x^2±1)+T  T-(x^4-1)/(x^2±1)  (x^2-1)/(x±1)+S
        (x^2±2x+1)/(x±1)+T
        """,
    ),
    hides_numbers=True,
)
