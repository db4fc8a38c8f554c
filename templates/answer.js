// Marks a typed answer against a key's JSON. It is the twin of Key.Mark in render/internal/answer, whose functions have
// the same names and carry the comments. A test holds the two to the same verdicts. It needs answer-maths.js before it.

const cleaveAnswer = (() => {
  /**
   * @typedef {{shape: string, text?: string, items?: Stored[], names?: string[], others?: string[], labels?: string[],
   *   tolerance?: number, sizes?: number[], digits?: boolean, credit?: string}} Stored
   * @typedef {Required<Omit<Stored, "items">> & {items: Value[]}} Value
   * @typedef {{id: string, gives: Stored, says: {en: string, zh: string}, share?: number}} Mistake
   * @typedef {{version: number, right: Stored, also?: Stored[], mistakes?: Mistake[]}} Key
   * @typedef {{share: number, at?: number[], got?: string}} Found
   * @typedef {Found | null} Reading
   * @typedef {Found & {status: "right" | "partly" | "wrong" | "blank" | "unread", mistake?: Mistake}} Verdict
   */

  const { slack, numeral, lower, decimalsOf, parse, float, exact, order } = cleaveMaths;

  // Text

  const variants = "−–—‐×·⋅∗÷⁄≈。【】〔〕‘’“”\t\r\u00a0\u2009\u202f\u3000⟶⇒ΘϴϕΦ⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿⁱ₀₁₂₃₄₅₆₇₈₉";
  const plainest = "----****//=.[][]''\"\" \n    →→θθφφ0123456789+-ni0123456789";
  const trim = (/** @type {string} */ text) => text.replace(/^[ \n]+|[ \n]+$/g, "");
  const squash = (/** @type {string} */ text) => lower(text).replace(/[ _{}\\]/g, "");
  const squashKeys = (/** @type {string} */ word) => squash(tidy(word));
  const parted = (/** @type {string} */ text) => text.replace(/([)\]])([(\[])/g, "$1 $2");

  /** @param {string} typed */
  function tidy(typed) {
    const text = trim(
      typed
        .replace(/[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿⁱ]+/g, "^($&)")
        .replace(/[₀-₉]+/g, "_$& ")
        .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
        .replace(/[^ -~]/g, (sign) => plainest[variants.indexOf(sign)] ?? sign)
        .replace(/[\u200b-\u200f\ufeff$]|\\left|\\right/g, "")
        .replace(/-+>|=>|\\to\b/g, "→")
        .replaceAll("、", ", ")
        .replace(/ +/g, " ")
        .replace(/ ?\n[ \n]*/g, "\n"),
    );
    return trim(text.replace(/\.$/, "")) || text;
  }

  /** @param {string} text */
  function mask(text) {
    let [depth, quote] = [0, ""];
    return lower(text).replace(/[^]/g, (c) => {
      const inside = depth > 0 || quote;
      if (quote) quote = c === quote ? "" : quote;
      else if (`'"`.includes(c)) quote = c;
      else if ("([{".includes(c)) depth++;
      else if (")]}".includes(c)) depth--;
      return inside || depth > 0 || quote ? "#" : c;
    });
  }

  /** @param {string} text */
  const unwrap = (text) => (/^[(\[{][^\0]*[)\]}]$/.test(text) && /^#*$/.test(mask(parted(text))) ? trim(text.slice(1, -1)) : text);

  /** @type {(text: string, separator: RegExp, masked?: string) => string[]} */
  function cut(text, separator, masked = mask(text)) {
    const places = [...masked.matchAll(separator)];
    return [0, ...places.map((place) => place.index + place[0].length)].map((from, i) => trim(text.slice(from, places[i]?.index)));
  }

  const patterns = ["[,;]?\n", ";", "→", "\\|", ",? and |, |[&和与]", ","].map((_, i, all) => all.slice(0, i + 1).join("|"));
  const separators = [...patterns, ` ?(?:${patterns.at(-1)}) ?| `].map((pattern) => new RegExp(pattern, "g"));

  /** @param {string} text */
  function splits(text) {
    const inner = parted(unwrap(text));
    const masked = mask(inner);
    const ways = separators.map((separator) => cut(inner, separator, masked)).filter((way, i, all) => way.length !== all[i - 1]?.length);
    return inner === text ? ways : [[text], ...ways];
  }

  // Single values

  /** @typedef {(v: Value, text: string) => Reading} Read */

  /** @type {(right: boolean, near?: boolean) => Reading} */
  const judged = (right, near = false) => (near && !right ? null : { share: Number(right) });
  const isRight = (/** @type {Reading} */ found) => found?.share === 1;
  const same = (a = 0, b = 0, error = slack) => Math.abs(a - b) <= error * Math.max(1, Math.abs(b));
  const decimal = /\.\d/;
  const units = /^(?:house|index) |^第| ?(?:m|metres?|meters?|(?:move|break|inversion|edge|swap|step|(?:square )?unit)s?|[米次个步号条对])$/g;
  const withoutUnit = (/** @type {string} */ text) => unwrap(lower(text).replace(units, ""));
  const doubtful = /[\d)] ?\(|!$|\^\d+\/\d|(?:√|sqrt) ?\d[^+-]*[+-]/;
  const grouped = /^[+-]?[1-9]\d{0,2}(?:(?:,\d{3})+|(?: \d{3})+)(?:\.\d+)?$/;
  const decimalComma = /^[+-]?\d+,\d+$/;
  const eitherWay = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
  const domain = /(?:[,;]| for| where| when| if)(?: for| where| when| if)? ?n ?[=≥>][^\0]*$/;
  /** @param {string} text */
  const ungroup = (text) => (grouped.test(text) ? text.replace(/[, ]/g, "") : decimalComma.test(text) ? text.replace(",", ".") : text);

  /** @type {Read} */
  function readExact(v, typed) {
    const [isWhole, text] = [!/[./]/.test(v.text), ungroup(typed)];
    if (eitherWay.test(typed) && typed.includes(".") === isWhole) return null;
    if (isWhole && decimalComma.test(typed) && !grouped.test(typed)) return null;
    if (v.digits && !/^[+-]? ?\d*\.?\d+(?:\/\d+)?$/.test(text)) return null;
    const [key, tree] = [parse(tidy(v.text)), parse(text)];
    const [want, got, x, y] = [exact(key), exact(tree), float(tree), float(key)];
    if (want && got && want[0] * got[1] === got[0] * want[1]) return judged(true);
    if (got) return judged(false, !isWhole && decimal.test(text) && Math.abs(x - y) <= 0.005 + slack);
    return isNaN(x) ? null : judged(same(x, y) && Math.abs(y) < 1e6, Math.abs(x - y) <= 0.01 * Math.abs(y));
  }

  /** @type {Read} */
  function readReal(v, typed) {
    const [text, want] = [ungroup(typed), float(parse(tidy(v.text)))];
    const [off, rounding] = [Math.abs(want - float(parse(text))), 1e-12 * Math.max(1, Math.abs(want))];
    if (isNaN(off) || (eitherWay.test(typed) && typed.includes(","))) return null;
    const within = off <= v.tolerance + rounding;
    if (!numeral.test(text)) return judged(off <= rounding, within);
    const rounded = off <= 0.5 * 10 ** -decimalsOf(text) + rounding;
    return judged(within && rounded, within || (rounded && decimalsOf(text) > 0));
  }

  /** @param {string} text */
  function complexOf(text) {
    const [re, one, three] = [0, 1, 3].map((i) => float(parse(text), { i, j: i }));
    return same(three, re + 3 * (one - re)) ? [re, one - re] : [NaN, NaN];
  }

  /** @type {Read} */
  function readComplex(v, text) {
    const [want, got] = [tidy(v.text), text].map(complexOf);
    const off = Math.max(Math.abs(got[0] - want[0]), Math.abs(got[1] - want[1]));
    return judged(off <= v.tolerance + slack, isNaN(off) || / [+-][^ ]/.test(text));
  }

  /** @type {Read} */
  function readFormula(v, text) {
    const trees = [parse(tidy(v.text).replace(domain, "")), parse(text)];
    const values = v.sizes.map((n, i) => trees.map((tree) => float(tree, { n, i: ((5 * i + 2) % 7) + 1 })));
    if (values.flat().some(isNaN)) return null;
    const near = decimal.test(text) && values.every(([want, got]) => Math.abs(got - want) <= 0.05 * Math.abs(want));
    return judged(values.every(([want, got]) => same(got, want, 1e-11)), near);
  }

  /** @type {Read} */
  function readGrowth(v, text) {
    const [want, got] = [tidy(v.text), text].map((bound) => order(parse(lower(bound).replace(/^(?:big[ -]?)?(?:θ|\\?theta|oh?) ?/, ""))));
    if (!want || !got || got.factor <= 0 || /^o|\^\d+\/\d|\d\^\d+n/.test(text)) return null;
    const gaps = want.powers.map((power, i) => Math.abs(power - got.powers[i]));
    const hundredths = want.powers.map((power, i) => 100 * (i === 1 ? Math.exp(power) : power));
    const isExact = (i = 0) => Math.abs(hundredths[i] - Math.round(hundredths[i])) < 1e-6 || !decimal.test(`${text} ${v.text}`);
    if (gaps.some((gap, i) => gap > slack && isExact(i))) return judged(false);
    return judged(Math.max(...gaps) < 0.01, Math.max(...gaps) < 0.05);
  }

  /** @param {string} text */
  const pythonTokens = (text) => (text.match(/'[^']*'|"[^"]*"|-?[\w.]+|[^ \n,]/gu) ?? []).map((word) => word.replaceAll('"', "'"));
  /** @param {string} text */
  const gist = (text) => squash(pythonTokens(text).join("").replace(/\.0\b|[()\[\]{}:'"]/g, ""));
  /** @param {string} text */
  const members = (text) => cut(unwrap(text), /,/g).map((member) => pythonTokens(member).join(" ")).sort().join();

  /** @type {Read} */
  function readPython(v, text) {
    const repr = tidy(v.text);
    const [want, got] = [repr, text].map(pythonTokens);
    const isGot = (/** @type {string[]} */ tokens) => JSON.stringify(tokens) === JSON.stringify(got);
    const bare = repr[0] === "[" && want.length > 3 && isGot(want.slice(1, -1));
    if (isGot(want) || bare || (repr[0] === "{" && text[0] === "{" && members(repr) === members(text))) return judged(true);
    const isKnown = (word = "", i = 0) =>
      /^(?:-?\d[\d.e]*|['"][^\0]+|True|False|None|[()\[\]{}:])$/.test(word) ||
      want.includes(word) ||
      (got[i + 1] === "(" && repr.endsWith(")"));
    const rounded = decimal.test(repr) && Math.abs(float(parse(repr)) - float(parse(text))) <= 0.005;
    return judged(false, !got.every(isKnown) || !got.length || gist(repr) === gist(text) || rounded);
  }

  // Whole answers

  /** The words and names of the key that is being marked. @type {Set<string>} */
  const known = new Set();
  const wordsOf = (/** @type {Value} */ v) => (v.shape === "word" ? [v.text, ...v.names] : v.names);
  const isCollection = (/** @type {Value} */ v) => /^(?:list|set|choice|cycle|fields|matrix)$/.test(v.shape);
  const blank = { text: "", names: [], others: [], labels: [], tolerance: 0, sizes: [], digits: false, credit: "" };

  /** @type {(stored: Stored) => Value} */
  const filled = (stored) => ({ ...blank, ...stored, items: (stored.items ?? []).map(filled) });

  /** @param {Value} v */
  function learn(v) {
    for (const word of [...wordsOf(v), ...v.others]) known.add(squashKeys(word));
    v.items.forEach(learn);
  }

  /** @type {Read} */
  function readWord(v, text) {
    const [word, words] = [squash(unwrap(text).replace(/^['"]([^'"]+)['"]$/, "$1")), wordsOf(v).map(squashKeys)];
    const renumbered = words.some((right) => right.replace(/\d+$/, "0") === word.replace(/\d+$/, "0"));
    return judged(words.includes(word), !known.has(word) && !renumbered);
  }

  /** @type {Read} */
  function stated(v, typed) {
    const text = v.shape === "formula" ? typed.replace(domain, "") : typed;
    const [found, sides] = [read(v, text), cut(text, /[=:∈]/g)];
    if (found || sides.length === 1) return found;
    const [field] = labelEnding(v, sides[0]);
    if (/^(?:[^\d(\[{√+*/^,;<>!-][^+*/^,;<>!]*)?$/.test(sides[0]) && !lower(sides[0]).startsWith("sqrt")) sides.shift();
    const last = read(v, sides.pop() ?? "");
    if (field > 0 && !isRight(last)) return null;
    return last && sides.every((side) => read({ ...v, digits: false }, side)?.share === last.share) ? last : null;
  }

  /** @type {Read} */
  function read(v, text) {
    if (v.shape === "exact" || v.shape === "real") {
      const found = (v.shape === "exact" ? readExact : readReal)(v, withoutUnit(text));
      return judged(isRight(found), !found || doubtful.test(lower(text)));
    }
    const readers = { complex: readComplex, growth: readGrowth, formula: readFormula, python: readPython, word: readWord };
    const reader = { ...readers, point: readPoint, fields: readFields }[v.shape] ?? (isCollection(v) && readRow);
    return reader ? reader(v, text) : null;
  }

  /** @type {Read} */
  function readPoint(v, text) {
    const found = readRow(v, text);
    return readWord(v, text) ?? (found && judged(isRight(found), v.names.length > 0 && unwrap(text) === text));
  }

  /** @type {(v: Value) => string} */
  const runTogether = (v) => v.text + v.items.map(runTogether).join("");
  /** @type {(v: Value) => number} */
  const width = (v) => (isCollection(v) ? v.items.reduce((n, item) => n + width(item), 0) : 1);

  /** @type {Read} */
  function readRow(v, text) {
    const [ways, inner] = [splits(text), unwrap(text)];
    if (!known.has(squash(inner))) {
      if (/^(?:|-|∅|none|empty|nothing|无|空|没有|空集)$/.test(lower(inner))) ways.push([]);
      else if (/^[A-Za-z]{2,}$/.test(inner)) ways.push([...inner]);
    }
    let [best, bestGap] = [/** @type {Reading} */ (null), 0];
    for (const pieces of ways.filter((way) => way.length <= 500).map((way) => regroup(v, way))) {
      const [found, gap] = [readPieces(v, pieces), Math.abs(pieces.length - v.items.length)];
      if (found && (!best || found.share > best.share || (found.share === best.share && gap < bestGap))) [best, bestGap] = [found, gap];
    }
    return !isRight(best) && text.replace(/[, ]/g, "") === runTogether(v) ? null : best;
  }

  /** @type {(v: Value, pieces: string[]) => string[]} */
  function regroup(v, pieces) {
    const open = v.items.filter((item) => isCollection(item) && item.shape !== "fields" && item.shape !== "matrix").length;
    const certain = open === 0 || (open === 1 && v.shape === "fields");
    if (!certain || pieces.length <= v.items.length || pieces.length !== width(v)) return pieces;
    return v.items.map((item) => pieces.splice(0, width(item)).join(", "));
  }

  /** @type {(v: Value, pieces: string[]) => Reading} */
  function readPieces(v, pieces) {
    if (v.shape === "set" || v.shape === "choice") return readSet(v, pieces);
    if (v.shape === "cycle") return readCycle(v, pieces);
    if (v.shape !== "list" && pieces.length !== v.items.length) return null;
    return total(v, pieces.map((piece, i) => readItem(v, i, piece)), pieces);
  }

  const zero = { shape: "exact", text: "0", digits: true };
  const anyItems = [zero, { shape: "point", items: [zero, zero], names: ["p0"] }].map(filled);

  /** @type {(v: Value, i: number, piece: string) => Reading} */
  function readItem(v, i, piece) {
    if (i < v.items.length) return read(v.items[i], piece);
    return judged(false, !(v.items.length ? v.items.slice(-1) : anyItems).some((model) => read(model, piece)));
  }

  /** @type {(v: Value, readings: Reading[], pieces: string[]) => Reading} */
  function total(v, readings, pieces) {
    if (readings.includes(null)) return null;
    const wrong = readings.findIndex((found) => !isRight(found));
    if (wrong < 0 && readings.length >= v.items.length) return judged(true);
    const first = wrong < 0 ? readings.length : wrong;
    const inner = readings[first];
    const counted = v.credit === "each" ? readings : readings.slice(0, v.credit === "prefix" ? first : 0);
    const share = counted.reduce((sum, found) => sum + (found?.share ?? 0), 0) / Math.max(readings.length, v.items.length);
    return { share, at: [first, ...(inner?.at ?? [])], got: inner?.at ? inner.got : inner ? pieces[first] : "" };
  }

  /** @type {(v: Value, pieces: string[]) => Reading} */
  function readSet(v, pieces) {
    const left = [...v.items];
    for (const piece of pieces) {
      const i = left.findIndex((item) => isRight(read(item, piece)));
      if (i >= 0) left.splice(i, 1);
      else if (!readItem(v, 0, piece) || left.some((item) => !read(item, piece))) return null;
    }
    const hits = v.items.length - left.length;
    const right = !left.length && hits === pieces.length;
    return right || !v.credit || !hits ? judged(right) : { share: Math.max(0, 2 * hits - pieces.length) / v.items.length };
  }

  /** @type {(v: Value, pieces: string[]) => Reading} */
  function readCycle(v, pieces) {
    const i = pieces.length ? v.items.findIndex((item) => isRight(read(item, pieces[0]))) : -1;
    const items = i < 0 ? v.items : [...v.items.slice(i), ...v.items.slice(0, i)];
    const closed = i >= 0 && pieces.length > 1 && isRight(read(items[0], pieces[pieces.length - 1]));
    const found = readPieces({ ...v, shape: "list", items }, closed ? pieces.slice(0, -1) : pieces);
    return found && { share: found.share };
  }

  /** @type {(v: Value, text: string) => number[]} */
  function labelEnding(v, text) {
    const starts = [0, ...[...text.replace(/ +$/, "").matchAll(/[ \n,;]/g)].map((gap) => gap.index + 1)].slice(-3);
    const fieldAt = (start = 0) => v.items.findIndex((item) => item.labels.map(squashKeys).includes(squash(text.slice(start))));
    return starts.map((start) => [fieldAt(start), start]).find(([field]) => field >= 0) ?? [-1, 0];
  }

  /** @type {Read} */
  function readFields(v, text) {
    const [inner, head] = [unwrap(text), v.items.length];
    const piece = (/** @type {number[]} */ ...ends) => trim(inner.slice(...ends).replace(/(?:[ \n,;]| and )+$/, ""));
    const [pieces, seen] = [Array(head + 1).fill(""), Array(head + 1).fill(false)];
    let [current, from] = [head, 0];
    const signs = [...mask(inner).matchAll(/[=:∈]/g)];
    if (signs.length > 60) return null;
    for (const sign of signs) {
      const [field, start] = labelEnding(v, inner.slice(from, sign.index));
      if (seen[field]) return null;
      if (field >= 0) [pieces[current], seen[field], current, from] = [piece(from, from + start), true, field, sign.index + 1];
    }
    if (current === head) return isRight(readRow(v, text.replaceAll(":", ";"))) ? judged(true) : readRow(v, text);
    pieces[current] = piece(from);
    if (pieces[head]) {
      const field = seen.indexOf(false);
      [pieces[field], seen[field]] = [pieces[head], true];
      if (field === head || seen.slice(0, head).includes(false)) return null;
    }
    const readings = v.items.map((item, i) =>
      seen[i] ? stated(item, pieces[i]) : judged(false, isCollection(item) && !item.items.length),
    );
    return total(v, readings, pieces);
  }

  /** @type {(key: Key, typed: string) => Verdict} */
  function mark(key, typed) {
    const tooLong = typed.length > 8000 || [...typed].length > 4000;
    if (key.version !== 1 || key.right.shape === "written" || tooLong) return { status: "unread", share: 0 };
    const [text, mistakes] = [tidy(typed), key.mistakes ?? []];
    if (!text) return { status: "blank", share: 0 };
    const [rights, wrongs] = [[key.right, ...(key.also ?? [])].map(filled), mistakes.map((mistake) => filled(mistake.gives))];
    known.clear();
    [...rights.filter((right) => right.shape === key.right.shape), ...wrongs].forEach(learn);
    const readings = rights.flatMap((right) => stated(right, text) ?? (right.shape === key.right.shape ? [] : { share: 0 }));
    if (readings.some(isRight)) return { status: "right", share: 1 };
    if (readings.length < rights.length) return { status: "unread", share: 0 };
    const found = readings.reduce((best, other) => (other.share > best.share ? other : best));
    const mistake = mistakes.find((_, i) => isRight(stated(wrongs[i], text)));
    const share = Math.max(found.share, mistake?.share ?? 0);
    return { ...found, status: share > 0 ? "partly" : "wrong", share, mistake };
  }

  return { mark };
})();
