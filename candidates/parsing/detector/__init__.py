"""CV or not: a linear SVM on stemmed words, after Cabrera-Diego et al."""
