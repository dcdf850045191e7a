title: Sums
cards: [keys.yaml]
sections:
  - title: All
    questions:
      - {pick: c/frac}
      - {pick: c/frac2}
      - {pick: c/mixed}
      - {pick: c/dec}
      - {pick: c/dec2}
      - {pick: c/pct}
      - {pick: c/cash}
      - {pick: c/pair}
      - {pick: c/pair2}
      - {pick: c/yn}
      - {pick: c/neg}
      - {pick: c/ratio}
      - {pick: c/bin}
      - {pick: c/huge}
      - {pick: c/tri}
      - {pick: c/rnd}
      - {pick: c/sci}
      - {pick: c/pctz}
      - {pick: c/dec4}
      - {pick: c/third}
