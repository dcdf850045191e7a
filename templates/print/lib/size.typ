// The size of type that --font-size asks for. Lengths in ems follow it by themselves.

#let asked = json(bytes(sys.inputs.at("font-size", default: "null")))

// How many times larger than usual everything is.
#let zoom = if asked == none { 1 } else { asked / 10.5 }
#let is-large = zoom > 1.15

// The size of the body text, in a layout where that is normally `usual`.
#let body-size(usual) = if asked == none { usual } else { asked * 1pt }

// Large type takes narrow side margins, and more room for the running head and foot.
#let margins(x: 0mm, top: 0mm, bottom: 0mm) = if is-large {
  (x: calc.min(x, 15mm), top: calc.max(top, 14mm * zoom), bottom: calc.max(bottom, 14mm * zoom))
} else {
  (x: x, top: top, bottom: bottom)
}

// In ems. What is no wider fits wherever the layout puts it, and need not be measured.
#let sure-width = int(sys.inputs.at("sure-width", default: "0"))
