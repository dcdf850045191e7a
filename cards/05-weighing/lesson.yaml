id: weighing
title: Weighing and searching
about: >-
  Find the fake coin, the highest safe floor or the fastest horse in as few tests as you can. Each puzzle here asks
  for a number that is enough even in the worst case, and a full answer has two halves. First count the
  possibilities that the tests must tell apart, which shows that fewer tests cannot do. Then give a plan that
  manages with that many. You need only arithmetic and powers.
namespace: quizgen
