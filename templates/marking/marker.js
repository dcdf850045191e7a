// Marks a response by a rule from quizgen/answers/rules.py. It reads only the plainest ways to write an
// answer, and calls all else "unclear": its verdict must never be the opposite of quizgen's own.
// This goes into Anki's templates, so it holds no doubled opening brace, and no backslash before a bracket.
function quizgenMarker(language) {
  "use strict";
  const LONGEST = 300; // characters
  const UNCLEAR = { verdict: "unclear" };

  // Exact numbers: { top, bottom }, and `places` for one that was typed as a decimal.
  const ratio = (top, bottom = 1) => ({ top: BigInt(top), bottom: BigInt(bottom) });
  const parsed = (text) => ratio(...text.split("/"));
  const tenTo = (power) => (power < 0 ? ratio(1, 10n ** BigInt(-power)) : ratio(10n ** BigInt(power)));
  const times = (a, b) => ratio(a.top * b.top, a.bottom * b.bottom);
  const minus = (a, b) => ratio(a.top * b.bottom - b.top * a.bottom, a.bottom * b.bottom);
  const size = (a) => ratio(a.top < 0n ? -a.top : a.top, a.bottom);
  const equal = (a, b) => minus(a, b).top === 0n;
  const atMost = (a, b) => minus(a, b).top <= 0n;
  const shifted = (a, by) => ({ ...times(a, tenTo(by)), places: a.places === undefined ? undefined : a.places - by });

  function rounded(value, places) {
    const { top, bottom } = times(size(value), tenTo(places));
    const whole = (2n * top + bottom) / (2n * bottom);
    return times(ratio(value.top < 0n ? -whole : whole), tenTo(-places));
  }

  // The last zeros of 61200 may be no digits of it.
  function fewestPlaces(typed, least) {
    let places = typed.places;
    while (places > least && equal(typed, rounded(typed, places - 1))) places -= 1;
    return places;
  }

  // Whether the typed number is the wanted one. Undefined where it may be, as a calculator's cut digits are.
  function isNumber(typed, wanted) {
    const exact = parsed(wanted.exact);
    const gap = size(minus(typed, exact));
    if (atMost(gap, parsed(wanted.margin ?? "0"))) return true;
    if (wanted.places === undefined) return false;
    if (equal(typed, rounded(exact, wanted.places))) return true;
    if (!(typed.places > wanted.places)) return false;
    if (equal(typed, rounded(exact, typed.places > 0 ? typed.places : fewestPlaces(typed, wanted.places)))) return true;
    const isCut = atMost(gap, tenTo(-typed.places)) || atMost(gap, times(size(exact), tenTo(-13)));
    return typed.places >= 6 && isCut ? undefined : false;
  }

  function tidied(response) {
    const plain = response.replace(/[−–—‐‑‒]/g, "-").replace(/[×·⋅]/g, "*").replace(/\u2060/g, "");
    return plain.replace(/\n/g, ";").replace(/\s+/g, " ").trim().replace(/[.]$/, "");
  }

  // The text without one of these at its start, or at its end; or null if it has none there.
  function after(text, starts) {
    const start = starts.find((each) => each && text.startsWith(each));
    return start ? text.slice(start.length).trim() : null;
  }

  function before(text, ends) {
    const end = [...ends].sort((a, b) => b.length - a.length).find((each) => each && text.endsWith(each));
    return end ? text.slice(0, -end.length).trim() : null;
  }

  // 1,200.5 or 1.2e3 or 1.2*10^3
  function decimal(text, { point, groups }) {
    const [, digits, exponent = "0"] = /^(.*?)(?:(?:[eE]| ?[*x] ?10\^)([-+]?\d\d?\d?))?$/.exec(text);
    const [whole, decimals = "", ...more] = digits.split(point);
    const group = /^[1-9]\d?\d?(\D)\d\d\d(?:\1\d\d\d)*$/.exec(whole)?.[1];
    const all = (group && groups.includes(group) ? whole.split(group).join("") : whole) + decimals;
    if (more.length || !/^\d+$/.test(all) || digits.endsWith(point)) return null;
    return shifted({ ...ratio(all), places: 0 }, Number(exponent) - decimals.length);
  }

  // 7/2 or 3 1/2
  function fraction(text) {
    const [, whole, top, bottom] = /^(?:(\d+) )?(\d+) ?[/] ?([1-9]\d*)$/.exec(text) ?? [];
    if (!top || (whole && (top.length > 2 || Number(top) >= Number(bottom)))) return null;
    return ratio(BigInt(whole ?? 0) * BigInt(bottom) + BigInt(top), bottom);
  }

  // seven or twenty-one
  function spoken(text) {
    const values = text.toLowerCase().split(/[- ]/).map((word) => language.numbers[word]);
    const [tens, units = 0] = values;
    const isPair = values.length === 2 && tens >= 20 && units > 0 && units < 10;
    return values.every(Number.isInteger) && (isPair || values.length === 1) ? decimal(`${tens + units}`, { point: "." }) : null;
  }

  const signed = (number, isNegative) => number && { ...number, top: isNegative ? -number.top : number.top };

  // What a response may mean, the likeliest first. With `isOpen` it is right if that one is, but never wrong.
  function readNumber(response, { units = [], currency, isPercentage, isMeasure, needsUnit }, cases) {
    const text = response.replace(/^\p{L} ?= ?/u, "");
    const bare = before(text, units);
    if (needsUnit && bare === null) return null;
    const amount = bare ?? text;
    const share = isMeasure ? null : before(amount.toLowerCase(), ["%", ...language.percent]);
    const negative = after(share ?? amount, ["-"]) ?? after(share ?? amount, language.minus.map((word) => `${word} `));
    const unsigned = negative ?? (share ?? amount).replace(/^[+]/, "");
    const money = after(unsigned, [currency]) ?? before(unsigned, [currency]);
    const isLoss = negative === null && money?.startsWith("-");
    const digits = isLoss ? money.slice(1) : (money ?? unsigned);
    const found = [fraction(digits), spoken(digits), ...language.notations.map((each) => decimal(digits, each))];
    const numbers = found.filter(Boolean).map((each) => signed(each, negative !== null || isLoss));
    if (!numbers.length || (bare !== null && /\p{L}$/u.test(bare))) return null;
    const [likely] = numbers;
    const isWhole = money !== null || (!isPercentage && cases[0].number?.exact.includes("/") === false);
    const isGrouped = !digits.includes(language.notations[0].point) && numbers.some((each) => !equal(each, likely));
    if (isGrouped && !isWhole) return null; // 1,200 may be 1.2
    if (share !== null && !isPercentage) return { meanings: [...numbers.map((each) => shifted(each, -2)), ...numbers] };
    if (share !== null || !isPercentage) return { meanings: numbers };
    // With no per cent sign, a fraction is the share itself, and so may be a decimal.
    const shares = numbers.map((each) => shifted(each, 2));
    const isShare = likely.places === undefined || equal(shares[0], parsed(cases[0].number?.exact ?? "0"));
    if (isShare) return { meanings: [...shares, ...numbers] };
    return { meanings: [...numbers, ...shares], isOpen: likely.top !== 0n && atMost(size(likely), ratio(1)) };
  }

  // An item has no more places than its last digit that is not 0.
  function readItem(text, words) {
    const word = words.find((each) => each.toLowerCase() === text.toLowerCase());
    const digits = text.replace(/^-/, "");
    if (digits.startsWith(",")) return null; // it may part the items
    const number = fraction(digits) ?? decimal(digits, { point: language.notations[0].point, groups: "" });
    if (number?.places !== undefined) number.places = Math.max(0, fewestPlaces(number, 0));
    return word ?? signed(number, digits !== text);
  }

  function readList(text, { hasRows }, cases) {
    const known = cases.flatMap((each) => each.rows?.flat() ?? []);
    const words = known.filter((item) => typeof item === "string");
    if (/\d,0\d|\d \d+[/]/.test(text)) return null; // 1,05 and 2 1/2 may be one number or two
    const commas = language.notations[0].point === "," ? /, |[; ]/ : /[,; ]/;
    // Among words, the Spanish "y" may be an item.
    const isAnd = (each) => language.and.includes(each) && (each.length > 1 || !words.length);
    const isItem = (each) => each && (words.includes(each) || !isAnd(each));
    const unwrapped = text.replace(/^[[({ ]+|[\u005d)} ]+$/g, "");
    const lines = hasRows ? unwrapped.split(/[\u005d)] ?[,;] ?[[(]|;/) : [unwrapped];
    const rows = lines.map((line) => line.split(commas).filter(isItem).map((item) => readItem(item, words)));
    if (!rows.every((row) => row.length && row.every(Boolean))) return null;
    // With another shape than the answer's, a comma or a space may be inside a number, or rows run together.
    const wanted = cases[0].rows ?? [];
    const hasOtherCount = rows.flat().length !== wanted.flat().length;
    const isOpen = hasOtherCount ? /\d[,.]\d|\d \d\d\d/.test(text) || rows.flat().length === 1 : rows.length !== wanted.length;
    return { meanings: [rows], isOpen };
  }

  // As `every` and `some`, for answers that may be undefined.
  const allOf = (answers) => (answers.includes(false) ? false : answers.includes(undefined) ? undefined : true);
  const anyOf = (answers) => (answers.includes(true) ? true : answers.includes(undefined) ? undefined : false);

  function isSame(typed, wanted, keepsOrder = true) {
    if (typeof typed === "string" || typeof wanted === "string") return typed === wanted;
    if (!Array.isArray(wanted)) return isNumber(typed, wanted);
    if (keepsOrder) return typed.length === wanted.length && allOf(typed.map((each, at) => isSame(each, wanted[at])));
    const pairs = typed.map((each) => wanted.map((other) => isSame(each, other)));
    return allOf([...pairs.map(anyOf), ...wanted.map((_, at) => anyOf(pairs.map((row) => row[at])))]);
  }

  function hasValue(meaning, { number, rows }, { list }) {
    if (!list) return Boolean(number) && isNumber(meaning, number);
    if (!rows) return false;
    return list.hasRows ? isSame(meaning, rows, Boolean(list.keepsOrder)) : isSame(meaning[0], rows[0], Boolean(list.keepsOrder));
  }

  function hasText(text, { texts = [], impossible }, { ignoresCase }) {
    const tight = (each) => tidied(each).replace(/ ([-+=]|[<>]=?) /g, "$1").replace(/; /g, ";").replace(/, (?!\d)/g, ",");
    const folded = (each) => (ignoresCase ? tight(each).toLowerCase() : tight(each));
    return texts.map(folded).includes(folded(text)) || (impossible && language.impossible.includes(text.toLowerCase()));
  }

  const verdictOf = ({ right, reason }) => ({ verdict: right ? "right" : "wrong", reasons: reason === undefined ? [] : [reason] });

  function markValue({ meanings, isOpen }, rule) {
    const fits = (each) => hasValue(meanings[0], each, rule);
    const right = rule.cases.filter((each) => each.right);
    if (right.some(fits)) return verdictOf(right.find(fits));
    const mayBeRight = right.some((each) => meanings.some((meaning) => hasValue(meaning, each, rule) !== false));
    const isUnknown = right.some((each) => !(each.number || each.rows || each.impossible)); // such as a surd
    const mistake = rule.cases.find(fits);
    if (mayBeRight || isUnknown || isOpen) return UNCLEAR;
    // A condition that we cannot run may take any value but a known mistake's very own.
    const isExact = (number) => typeof number === "string" || !(number.margin || "places" in number);
    if (rule.acceptsOthers && !(mistake && (mistake.rows?.flat() ?? [mistake.number]).every(isExact))) return UNCLEAR;
    return { ...verdictOf(mistake ?? {}), ...(rule.number && isRounding(meanings[0], right[0].number) && { note: "notExact" }) };
  }

  function isRounding(typed, wanted) {
    if (!wanted || wanted.margin || "places" in wanted) return false;
    return typed.places > 0 && equal(typed, rounded(parsed(wanted.exact), typed.places));
  }

  function markTyped(text, rule) {
    if (!rule.cases || text.length > LONGEST) return UNCLEAR;
    const listed = rule.cases.find((each) => hasText(text, each, rule));
    if (listed) return listed.right || listed.impossible || !rule.acceptsOthers ? verdictOf(listed) : UNCLEAR;
    const reading = rule.number ? readNumber(text, rule.number, rule.cases) : rule.list && readList(text, rule.list, rule.cases);
    return reading ? markValue(reading, rule) : UNCLEAR;
  }

  // The response is the chosen letters, or "none".
  function markOptions(text, { options, takesMany }) {
    const chosen = text === "none" && takesMany ? [] : text.split(" ");
    if (!chosen.every((letter) => /^[A-Z]$/.test(letter) && options[letter])) return UNCLEAR;
    if (!takesMany) return chosen.length === 1 ? verdictOf(options[text]) : UNCLEAR;
    const misjudged = Object.keys(options).filter((letter) => chosen.includes(letter) !== Boolean(options[letter].right));
    return { verdict: misjudged.length ? "wrong" : "right", reasons: misjudged };
  }

  // Each part's mark, or null where it has no response.
  return function mark(rules, responses) {
    const marks = [];
    rules.forEach((rule, at) => {
      const text = tidied(responses[at] ?? "");
      const own = !text ? null : rule.options ? markOptions(text, rule) : markTyped(text, rule);
      const mayCarry = ({ part, isExact }) => marks[part] && !(isExact && marks[part].verdict === "right");
      marks.push(own?.verdict === "wrong" && rule.follows?.some(mayCarry) ? { ...UNCLEAR, note: "mayFollow" } : own);
    });
    return marks;
  };
}
