from games.cards.making.filling.shapes import fractions, linear, negatives, powers, quadratics

TOPICS = {
    "linear": linear.TOPIC,
    "quadratics": quadratics.TOPIC,
    "powers": powers.TOPIC,
    "negatives": negatives.TOPIC,
    "fractions": fractions.TOPIC,
}
