from games.cards.making.filling.topic import Topic

TOPIC = Topic(
    starters="""
        x^f*x^N  hx^f*x^N  x^N/x^f  hx^N/x^f  (x^h)^N  (Ny)/f  N^(-1)  f^0  h^N/h^f  √(B)
        (√(N))^2  √(f)/√(N)  √(f)*√(N)  √(s)-N  N/√(s)  h^2-N  N/h^g  √(f-N)
        """,
    shapes=(
        # One rule.
        """
        x^p*x^N  x*T  x^N/x^p  x^p/x^N  x^N:x^h  (x^h)^N  T/(ax)  (ax)/T  T/x^h  (ax^h)/T
        (Nx)^2  hx*T  h^N/h^p  a^p/a^N  Nx^0  a^0+N  (ax)^0  a^0/N  (Ny)/f  N^(-1)  h^g-N  h^g/N
        N/h^2  ky+T  T-ky  √(B)  √(a)*√(N)  √(B)/√(a)  √(B):√(a)  √(B/a)  √(a±N)  ky±my+T  T*x^h
        (ax^g)/T  Nx^p:x^h  √(k+N)  T/√(s)
        """,
        # Two rules, or one negative exponent.
        """
        (x^p*x^h)/x^N  x^N/(x^p*x^h)  (Nx^p*x^h)/x^q  (x^h)^g/x^N  N(x^h)^g/x^p  x^N/(x^h)^g
        x^p*x^(-N)  x^(-p)*x^N  Nx^p*x^(-h)  x^(-h)*T  (hx)^2/T  T/(hx)^2  (ax*hx)/T
        (h^p*h^g)/h^N  (h^g)^2/h^N  h^p*h^(-N)  h^(-1)*T  x^p*x^0*x^N  √(i)+T  N/√(h)  √(T)
        √(25-s)-N  √(9+16)-N  √(s+s)/N  √(s+s)+T  (√(h)*√(i))/N  √(i)/N  √(i)/h^N  (√(a))^2-N
        """,
        # Three rules or more, with negative exponents or roots that must be simplified first.
        """
        (hx^g)^2/T  (x^(-h))^g*x^N  (x^h)^(-g)*x^N  (x^h)^(-g)*T  (x^p*x^(-q))/x^(-N)
        (x^h)^g/x^(-N)  (x^N*x^(-p))^h  (x^N*x^(-p))^(-h)  T*(hx)^(-2)  (hx)^2*x^(-N)
        (hx^(-g))^2*T  ((hx)^2*x^(-g))/N  (hx)^3/T  (h^(-g))^2*h^N  (h^p*h^(-q))/h^(-N)
        √(x^p*x^N)/x^h  √(sx^4)/T  √(T)*x^(-h)  h^(-2)*√(B)  N^(-1)*√(i)  √(B)-√(i)  √(i)-√(N)
        (√(i)+√(N))/a  (√(B)-√(i))/√(h)  √(h)(√(i)-√(N))  √(5^2-a^2)-N  √(3^2+4^2)-N
        √(a^2+a^2)/N  √(a^2+a^2)+T  N/√(h)-√(i)  (h√(g))^2/N
        """,
    ),
)
