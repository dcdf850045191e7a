id: statistics
title: Statistics
about: Describing a sample, two distributions and a test.
# Choose your own namespace, so that a copy of these cards stays apart from the originals in Anki.
namespace: quizgen-examples
