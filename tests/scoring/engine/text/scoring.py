from scoring.engine.text.scores import score_offers


def score_texts(method, offer, cvs):
    return score_offers(method, [offer], cvs)[0]
