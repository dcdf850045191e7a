id: calculus
title: Calculus
about: Derivatives, turning points and integrals.
# Choose your own namespace, so that a copy of these cards stays apart from the originals in Anki.
namespace: quizgen-examples
