id: bags-of-coins
title: One reading of a scale
formula: bag = gap / error
prompt: >-
  One bag holds only fakes, each $d$ grams off the true weight. You weigh 1 coin from bag 1, 2 from bag 2 and so on,
  all together, and the reading is $G$ grams off. Which bag is it?
symbols:
  bag:
    latex: i
    means: the number of the bag of fakes, when you weigh $i$ coins from each bag $i$
  gap:
    latex: G
    means: how far the reading is from what genuine coins would weigh
    assume: positive
  error:
    latex: d
    means: how far one fake is from a genuine coin's weight
    assume: positive
teach:
  let:
    bags: 10
    taken: bags * (bags + 1) / 2
    reading: 536
    error: 2
    gap: 10 * taken - reading
    fake: solve(bag)
    sizes: '[1, 2, 4, 8, 16]'
    fakes: 13
    guilty: '[size for size in reversed(sizes) if fakes // size % 2 == 1]'
  verify:
    - '[b for b in range(1, bags + 1) if sum(k * (8 if k == b else 10) for k in range(1, bags + 1)) == reading] == [fake]'
    - '[some for k in range(6) for some in combinations(reversed(sizes), k) if sum(some) == fakes] == [guilty]'
  text: |
    You have <<bags>> bags of coins. In one bag every coin is fake and weighs <<10 - error>> g. All other coins weigh 10 g.
    You may take a single reading from a scale that shows grams. Which bag holds the fakes?

    One coin from each bag is no use: the reading is <<error>> g short whichever bag it is. The shortfall tells you only how
    many fakes are on the scale. So make that number name the bag. Take 1 coin from bag 1, 2 from bag 2, and so on.

    <<strip(range(1, bags + 1), shape="bag", labels=range(1, bags + 1), heads=["bag", "take"])>>

    That is <<taken>> coins, which would weigh <<10 * taken>> g if all were genuine. Say the scale reads <<reading>> g, which is
    <<gap>> g short. At <<error>> g a fake, it holds <<fake>> fakes, and only bag <<fake>> gave that many coins.

    In general, let each fake be $d$ grams off. Bag $i$ puts $i$ fakes on the scale, so the gap between the
    reading and the genuine weight is $G = i \times d$. Hence

    $$i = \frac{G}{d}$$

    **If any number of bags may be fake**, this fails: 3 fakes could come from bag 3, or from bags 1 and 2. Call the coins
    taken from one bag its **sample**. No two groups of samples may now add up to the same number. To make sure of that, make
    each sample one more than all the earlier ones together: 1, then 2, then $1 + 2 + 1 = 4$, and so on. These are the powers
    of 2: <<sizes>>.

    Say that five bags put <<fakes>> fakes on the scale. Work down from the largest sample. The 16 is too many. The 8 must
    be fake, since 1 + 2 + 4 falls short. That leaves <<fakes - 8>>, and in the same way $<<fakes>> = <<join(guilty, " + ")>>$. The fakes
    are in bags <<join(sorted([index(sizes, size) + 1 for size in guilty]), last=" and ")>>. Splitting a number into different powers of 2 like this is called writing it in **binary**.
explain: >-
  A scale gives a number, so one reading can separate many cases. If exactly one bag holds fakes, take a
  different number of coins from each bag. If any of the bags may, no two groups of samples may have the
  same total: 1, 2, 4, 8, … coins will do. The scale must be exact, and both weights known.
facts:
  - id: any-bags
    front: >-
      Any number of bags may hold fakes, all light by the same known amount. Which sample sizes let one reading
      of a scale name those bags?
    back: Sizes of which no two groups have the same sum, such as 1, 2, 4, 8, …
questions:
  - id: short-reading
    level: 1
    tags: [mental]
    let:
      bags: one_of([4, 5, 6, 8, 10])
      fake: integer(1, bags)
      error: one_of([1, 2, 5])
      way: one_of([-1, 1])
      taken: bags * (bags + 1) / 2
      gap: fake * error
      reading: 10 * taken + way * gap
    ask: >-
      One of <<bags>> bags holds only fake coins, of <<10 + way * error>> g each. The others hold genuine coins, of 10 g each.
      You weigh <<taken>> coins together: 1 from bag 1, 2 from bag 2, and so on. The scale reads <<reading>> g. Which bag
      holds the fakes?
    hint: What would the scale read if every coin were genuine?
    answer: solve(bag)
    as: integer
    range: [1, bags]
    verify: >-
      [answer] == [b for b in range(1, bags + 1)
      if sum(k * (10 + way * error if k == b else 10) for k in range(1, bags + 1)) == reading]
    mistakes:
      - value: gap
        when: error > 1 and gap <= bags
        why: That is the gap in grams. Each fake accounts for <<error>> g of it.
      - value: bags + 1 - fake
        why: That counts from the wrong end. Bag 1 gave one coin, so it would make the smallest gap.
    solution: >-
      If all <<taken>> coins were genuine, they would weigh <<10 * taken>> g. The reading is <<gap>> g too
      <<"low" if way < 0 else "high">>, and each fake accounts for <<error>> g, so the scale holds <<plural(fake, "fake")>>.
      Only bag **<<fake>>** gave that many coins.

  - id: one-bag
    level: 2
    tags: [interview, paper]
    let:
      bags: integer(5, 12)
      fake: integer(1, bags)
      weight: one_of([10, 12, 15, 20, 25, 30, 50])
      error: one_of([0.5, 2, 3, 4])
      way: one_of([-1, 1])
      taken: bags * (bags + 1) / 2
      gap: fake * error
      reading: taken * weight + way * gap
      scale(bad): sum(b * (weight + way * error if b == bad else weight) for b in range(1, bags + 1))
    ask: |
      There are <<bags>> bags of coins, numbered from 1. One bag holds only fakes, of <<weight + way * error>> g each; the
      rest hold only genuine coins, of <<weight>> g each. You put 1 coin from bag 1, 2 coins from bag 2, and so on up to
      <<bags>> coins from bag <<bags>>, on a scale together. It reads <<reading>> g. Which bag holds the fakes?

      <<strip(range(1, bags + 1), shape="bag")>>
    hint: What would the scale read if every coin were genuine?
    answer: solve(bag)
    as: integer
    range: [1, bags]
    verify:
      - bayes_posterior([1 / bags] * bags, [int(scale(b) == reading) for b in range(1, bags + 1)])[answer - 1] == 1
      - >-
        [answer] == [b for b in range(1, bags + 1) if (taken - b) * weight + b * (weight + way * error) == reading]
    mistakes:
      - value: gap
        when: is_integer(gap) and gap <= bags
        why: That is the gap in grams. Each fake accounts for <<error>> g of it.
      - value: bags + 1 - fake
        why: That counts from the wrong end. Bag 1 gave one coin, so it would make the smallest gap.
    solution: |
      The scale holds $1 + 2 + \dots + <<bags>> = <<taken>>$ coins, which would weigh <<taken * weight>> g if all were
      genuine. The reading is <<gap>> g too <<"low" if way < 0 else "high">>.

      Each fake is <<error>> g too <<"light" if way < 0 else "heavy">>, so the number of fakes on the scale is
      $<<gap>> \div <<error>> = <<fake>>$. Only bag **<<fake>>** gave that many coins.

  - id: choose-samples
    level: 3
    tags: [interview, paper]
    let:
      bags: integer(4, 6)
      most: 2**(bags - 1)
      first: integer(1, most)
      twos: gcd(first, most)
      samples: '[first] + [2**k for k in range(bags) if 2**k != twos]'
      filled(others): '[first] + [size for size in others if size != first][:bags - 1]'
    ask: |
      Each of <<bags>> bags holds <<most>> coins, either all genuine (10 g each) or all fake (9 g each). Any number of
      the bags may be fake, from none to all. You may take just one reading from an exact scale, and
      <<plural(first, "coin")>> from bag 1 <<"is" if first == 1 else "are">> already on it; you may not change that number. How many
      coins should come from each bag, so that the reading is sure to tell you exactly which bags are fake?
      The numbers go in the order of the bags.
    instruction: Give <<bags>> numbers separated by commas, starting with the <<first>> for bag 1.
    hint: The shortfall in grams is the total of the samples from the fake bags.
    answer: samples
    as: list
    accept: >-
      len(response) == bags and response[0] == first and all(size in range(1, most + 1) for size in response)
      and len(weighable_loads(response)) == 2**bags - 1
    verify: len(set([gcd(size, most) for size in answer])) == bags
    mistakes:
      - value: filled(range(1, 8))
        why: Counting up works for one fake bag, but here two different groups of bags can give the same shortfall.
      - value: filled([2, 3, 5, 7, 11, 13])
        why: Different groups of primes have different products, but can have the same sum.
      - value: filled([1, 3, 5, 7, 9, 11])
        why: With these odd numbers, two different groups of bags can give the same shortfall.
      - value: filled([2**k for k in range(bags)])
        why: The <<first>> from bag 1 is itself a sum of some of those powers of 2.
      - value: filled([3**k for k in range(bags)])
        why: Powers of 3 outgrow the bags, which hold only <<most>> coins each.
      - value: filled([most - k for k in range(bags)])
        why: Large samples do not help. Two different pairs of these bags give the same shortfall.
      - value: filled([2, 4, 6, 8, 10, 12])
        why: With these even numbers, two different groups of bags can give the same shortfall.
    solution: |
      Each fake is 1 g light, so the shortfall in grams is the total of the samples from the fake bags. Every group of
      bags therefore needs a total of its own. The powers of 2 from 1 to <<most>> do that, since each is more than all
      the smaller ones together.

      <% if first == twos %>
      Bag 1's <<first>> is one of them, so give the rest to the other bags.
      <% else %>
      Bag 1's <<first>> is not one of them, but there is a second reason that they work: each can be halved a different
      number of times before it is odd. Both <<first>> and <<twos>> <% if twos == 1 %>are odd already<% else %>are odd after
      <<plural(log(twos, 2), "halving")>><% endif %>, so use <<first>> in place of <<twos>>.
      <% endif %>

      <<strip(range(1, bags + 1), shape="bag", labels=samples, heads=["bag", "take"])>>

      To read the result, note that only the sample of <<first if twos == 1 else 1>> is odd, so its bag is fake exactly when
      the shortfall is odd. If so, subtract
      that sample. Then halve the shortfall and the other samples. Again just one sample is odd, which settles the next
      bag, and so on.

  - id: read-the-samples
    level: 2
    tags: [paper]
    let:
      bags: integer(4, 6)
      code: integer(1, 2**bags - 2)
      error: integer(1, 3)
      sizes: '[2**k for k in range(bags)]'
      fakes: '[k + 1 for k in range(bags) if code // 2**k % 2 == 1]'
      full: 10 * sum(sizes)
      reading: full - error * code
    ask: |
      Each of <<bags>> bags holds either only genuine coins (10 g each) or only fakes (<<10 - error>> g each). You take
      <<join(sizes, last=" and ")>> coins from bags 1 to <<bags>>, in that order, and weigh them all together. The scale
      reads <<reading>> g. Which bags hold fakes?

      <<strip(range(1, bags + 1), shape="bag", labels=sizes, heads=["bag", "take"])>>
    instruction: List the bags' numbers (1 to <<bags>>), separated by commas.
    hint: Find how many fakes are on the scale. Which samples add up to that?
    answer: fakes
    as: set
    verify:
      # A bag is fake when the other samples cannot make up the shortfall.
      - answer == [k + 1 for k in range(bags) if (full - reading) / error not in weighable_loads(sizes[:k] + sizes[k + 1:])]
      - reading == sum(size * (10 - error if at in answer else 10) for at, size in enumerate(sizes, 1))
    mistakes:
      - value: '[bags + 1 - at for at in fakes]'
        why: That numbers the bags from the wrong end. Bag 1 gave the smallest sample.
      - value: '[at for at in range(1, bags + 1) if at not in fakes]'
        why: Those are the genuine bags.
      - value: '[k + 1 for k in range(bags) if error * code // 2**k % 2 == 1]'
        when: error > 1 and error * code < 2**bags
        why: Each fake is <<error>> g light, so divide the shortfall by <<error>> first.
      - value: '[k + 1 for k in range(bags) if (code + 1) // 2**k % 2 == 1]'
        why: Those bags would put <<code + 1>> fakes on the scale, and it holds <<code>>.
      - value: '[k + 1 for k in range(bags) if (code - 1) // 2**k % 2 == 1]'
        when: code > 2
        why: Those bags would put <<code - 1>> fakes on the scale, and it holds <<code>>.
    solution: |
      The <<sum(sizes)>> coins would weigh <<full>> g if all were genuine. The reading is <<error * code>> g short, at
      <<error>> g a fake, so the scale holds <<plural(code, "fake")>>.

      Each sample is larger than all the smaller ones together. So the largest sample that fits into <<code>> must be fake, then
      the largest that fits into what is left, and so on.
      <% if len(fakes) == 1 %>
      Here the sample from bag **<<fakes[0]>>** leaves nothing over.
      <% else %>
      That gives <<code>> = <<join([sizes[at - 1] for at in reversed(fakes)], " + ")>>, from bags **<<join(fakes, last=" and ")>>**.
      <% endif %>
