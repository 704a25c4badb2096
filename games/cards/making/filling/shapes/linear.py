from games.cards.making.filling.topic import Topic

TOPIC = Topic(
    starters="a*(Ny)  (Ny)/f  N/f  f-N  -f+N",
    shapes=(
        # Three terms, with the like ones apart or a minus first. A number's forms need four.
        """
        kx±m±Nx  ax±m-Nx  m-kx+Nx  m+kx-Nx  k±mx±N  ±N±mx+k  ax-mx±Nx  kx+mx±Nx  -kx+Nx  h*gx-Nx
        a(S)  hx+a-x-N  kx+m-kx-N  k+mx±N-mx  kx-m-kx+N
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
