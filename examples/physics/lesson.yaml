id: physics
title: Physics
about: Braking and circuits, with units and significant figures.
# Choose your own namespace, so that a copy of these cards stays apart from the originals in Anki.
namespace: quizgen-examples
