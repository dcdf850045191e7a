// Numbers of points, which may hold a fraction such as "1⅔" or "2³⁄₇".

#import "wording.typ": say

// The body font's fraction slash is too wide to join raised and lowered digits.
#let points-text(points) = points.split("⁄").join(text(font: "Libertinus Serif", "⁄"))

// "3/4", or "1⅔ of 2", where a slash would read as part of the fraction.
#let out-of(earned, most) = if (earned + most).contains(regex("[^0-9.]")) {
  say("total-out-of", total: points-text(earned), out_of: points-text(most))
} else [#earned/#most]
