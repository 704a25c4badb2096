from games.cards.making.topics import fractions, linear, negatives, powers, quadratics

TOPICS = {
    "linear": linear.TOPIC,
    "quadratics": quadratics.TOPIC,
    "powers": powers.TOPIC,
    "negatives": negatives.TOPIC,
    "fractions": fractions.TOPIC,
}
