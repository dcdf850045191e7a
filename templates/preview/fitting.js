
// A formula or table that is wider than its place is set smaller. Past the least size, it scrolls sideways.
const LEAST_SIZE = 0.6;

// An element that runs on in a line has no width of its own, though Firefox gives it one to scroll.
const isTooWide = (box) => box.clientWidth > 0 && box.scrollWidth > box.clientWidth + 1;

// A phone's keyboard and address bar resize the window too, but only in height.
let fittedWidth = innerWidth;
function fitToWindow() {
  if (innerWidth !== fittedWidth) all(".current").forEach(fit);
  fittedWidth = innerWidth;
}

function fit(root) {
  for (const each of all("[data-size]", root)) {
    each.style.fontSize = "";
    delete each.dataset.size;
  }
  // Widths do not shrink quite in proportion, so it takes a few rounds.
  for (let round = 0; round < 4; round++) {
    const tooWide = all(".wide, p, h4, ul, ol, dd", root).filter(isTooWide);
    for (const [element, share] of tooWide.flatMap(shrinkings)) {
      element.dataset.size = Math.max(LEAST_SIZE, (element.dataset.size ?? 1) * share);
      element.style.fontSize = `${element.dataset.size}em`;
    }
  }
}

// What to shrink in the box, and to what share of its size. In running text that is only the long formulas.
function shrinkings(box) {
  if (box.matches(".wide")) return [[box.firstElementChild, (box.clientWidth - 4) / box.scrollWidth]];
  const edge = box.getBoundingClientRect().right - 12; // a comma may follow
  const formulas = all("math", box).map((math) => [math, math.getBoundingClientRect()]);
  return formulas.filter(([, { right }]) => right > edge).map(([math, { left, width }]) => [math, (edge - left) / width]);
}
