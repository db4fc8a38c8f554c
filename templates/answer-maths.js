// Reads and evaluates the expressions in an answer. It is the twin of expression.go and growth.go in render/internal/answer.

const cleaveMaths = (() => {
  /**
   * @typedef {{op: string, a?: Tree, b?: Tree}} Tree
   * @typedef {{factor: number, powers: number[], rough: boolean}} Order
   */

  // Expressions

  const slack = 1e-9;
  const digit = /^\.?\d/;
  const operand = /^(?:\.?\d|[a-zφ√(\[{⌊⌈])/;
  const numeral = /^[+-]?(?:\d+\.?\d*|\.\d+)$/;
  const lower = (/** @type {string} */ text) => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
  const token = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|log\d+|sqrt|floor|ceil|log|lg|ln|phi|cdot|times|\*\*|[^ \\]/gu;
  const synonyms = new Map(Object.entries({ cdot: "*", times: "*", "**": "^", "√": "sqrt", φ: "phi" }));
  const decimalsOf = (/** @type {string} */ number) => number.split(".")[1]?.length ?? 0;

  /** @type {(text: string) => Tree | undefined} */
  function parse(text) {
    const tokens = (lower(text).match(token) ?? []).map((word) => synonyms.get(word) ?? word);
    let [at, failed] = [0, tokens.length > 200];
    const peek = (ahead = 0) => (failed ? "" : (tokens[at + ahead] ?? ""));
    const take = (/** @type {string[]} */ ...options) => (options.includes(peek()) ? tokens[at++] : "");
    const refuse = (/** @type {boolean} */ ambiguous) => (failed ||= ambiguous);

    /** @returns {Tree} */
    function sum() {
      let tree = product();
      for (let op; (op = take("+", "-")); ) tree = { op, a: tree, b: product() };
      return tree;
    }
    /** @returns {Tree} */
    function product() {
      for (let tree = signed(), op = ""; ; tree = { op, a: tree, b: signed() }) {
        const written = take("*", "/");
        if (!written && !operand.test(peek())) return tree;
        if (!written) refuse(op === "/" || (digit.test(peek()) && (peek(1) !== "^" || digit.test(peek(-1)))));
        op = written || "*";
      }
    }
    /** @returns {Tree} */
    function signed() {
      const op = take("+", "-");
      if (op) return { op, a: { op: "0" }, b: signed() };
      const base = atom();
      const tree = take("!") ? { op: "!", a: base } : base;
      return take("^") ? { op: "^", a: tree, b: signed() } : tree;
    }
    /** @returns {Tree} */
    function atom() {
      const first = peek();
      const bracket = [..."([{⌊⌈"].indexOf(first);
      refuse(!operand.test(first));
      at++;
      if (bracket >= 0) {
        const a = sum();
        refuse(!take(")]}⌋⌉"[bracket]));
        return { op: ["()", "()", "()", "floor", "ceil"][bracket], a };
      }
      if (["sqrt", "floor", "ceil"].includes(first)) return { op: first, a: atom() };
      return /^(?:lg|ln|log)/.test(first) ? logarithm(first) : { op: first };
    }
    /** @type {(name: string) => Tree} */
    function logarithm(name) {
      const digits = name.slice(3);
      if (digits && !operand.test(peek()) && peek() !== "^") {
        refuse(digits.length > 1);
        return { op: "log", a: { op: digits }, b: { op: "2" } };
      }
      const base = name === "ln" ? { op: "e" } : digits ? { op: digits } : take("_") ? atom() : undefined;
      const power = take("^") ? atom() : { op: "1" };
      const a = atom();
      refuse((a.op !== "()" && peek() === "^") || (!base && digit.test(a.op) && operand.test(peek())));
      refuse(!base && a.op === "()" && digit.test(a.a?.op ?? "") && ["n", "("].includes(peek()));
      return { op: "^", a: { op: "log", a, b: base ?? { op: "2" } }, b: power };
    }
    const tree = sum();
    return !failed && at === tokens.length ? tree : undefined;
  }

  /** @type {Record<string, (a: number, b: number) => number>} */
  const apply = {
    "()": (a) => a,
    "+": (a, b) => a + b,
    "-": (a, b) => a - b,
    "*": (a, b) => a * b,
    "/": (a, b) => a / b,
    "^": (a, b) => a ** b + 0 * a + 0 * b,
    "!": (a) => (Number.isInteger(a) && a >= 0 && a <= 170 ? [...Array(a).keys()].reduce((product, i) => product * (a - i), 1) : NaN),
    sqrt: Math.sqrt,
    log: (a, b) => Math.log(a) / Math.log(b),
    floor: (a) => Math.floor(a + slack),
    ceil: (a) => Math.ceil(a - slack),
  };

  /** @type {(n: Tree | undefined, letters?: Record<string, number>) => number} */
  function float(n, letters = {}) {
    if (!n) return NaN;
    const leaf = () => ({ e: Math.E, phi: (1 + Math.sqrt(5)) / 2, ...letters })[n.op] ?? parseFloat(n.op);
    const x = n.a ? apply[n.op](float(n.a, letters), float(n.b, letters)) : leaf();
    return Number.isFinite(x) ? x : NaN;
  }

  const bits = (/** @type {bigint[]} */ ratio) => Math.max(...ratio.map((n) => (n < 0n ? -n : n).toString(2).length));

  /** @type {(n: Tree | undefined) => bigint[] | undefined} */
  function exact(n) {
    if (!n || n.op === "()") return n && exact(n.a);
    if (!n.a && numeral.test(n.op)) return [BigInt(n.op.replace(".", "")), 10n ** BigInt(decimalsOf(n.op))];
    const [a, b] = [exact(n.a), exact(n.b)];
    if (!a || !b || bits(a) + bits(b) > 40000) return undefined;
    const [left, right, under] = [a[0] * b[1], b[0] * a[1], a[1] * b[1]];
    if (n.op === "+" || n.op === "-") return [n.op === "+" ? left + right : left - right, under];
    if (n.op === "*") return [a[0] * b[0], under];
    if (n.op === "/" && right) return [left, right];
    if (n.op === "^" && b[1] === 1n && b[0] >= 0n && bits(a) * Number(b[0]) <= 40000) return a.map((part) => part ** b[0]);
    return undefined;
  }

  // Orders of growth

  const none = [0, 0, 0, 0, 0];
  const logarithms = [[0, 0, 1, 1, 0], [0, 0, 1, 0, 0], [0, 0, 0, 1, 0], [0, 0, 0, 0, 1]];
  const term = (factor = 1, powers = none, rough = false) => ({ factor, powers, rough });
  /** @type {(a: number[], b?: number[]) => number} */
  const differs = (a, b = none) => a.findIndex((power, i) => Math.abs(power - b[i]) > slack);
  const isConstant = (/** @type {Order} */ o) => differs(o.powers) < 0;
  /** @type {(a: Order, b: Order, power: number) => Order} */
  const times = (a, b, power) =>
    term(a.factor * apply["^"](b.factor, power), a.powers.map((p, i) => p + b.powers[i] * power), a.rough || b.rough);

  /** @param {Order} o */
  function logarithm(o) {
    const i = differs(o.powers);
    if (i < 0) return term(Math.log(o.factor), none, o.rough);
    return i < 4 ? term(o.powers[i], logarithms[i], o.rough || differs(o.powers.slice(i + 1)) >= 0) : undefined;
  }

  /** @type {(n: Tree | undefined) => Order | undefined} */
  function order(n) {
    if (!isNaN(float(n))) return term(float(n));
    if (!n?.a) return n?.op === "n" ? term(1, logarithms[1]) : undefined;
    const [a, b] = [order(n.a), n.b ? order(n.b) : term()];
    const o = a && b && combine(n, a, b);
    return o && Math.abs(o.factor) + Math.abs(o.powers.reduce((sum, power) => sum + power)) < 1e100 ? o : undefined;
  }

  /** @type {(n: Tree, a: Order, b: Order) => Order | undefined} */
  function combine({ op, a: left, b: right }, a, b) {
    const [top, bottom] = [logarithm(a), logarithm(b)];
    if (op === "()") return a;
    if (op === "*" || op === "/") return times(a, b, op === "*" ? 1 : -1);
    if (op === "sqrt") return times(term(), a, 0.5);
    if (op === "+" || op === "-") return leading(a, times(b, term(apply[op](0, 1)), 1));
    if (op === "log" && top && bottom && isConstant(b)) return times(top, bottom, -1);
    if (op === "!" && left?.op === "n") return term(1, [1, -1, 0.5, 0, 0], true);
    if (op !== "^") return undefined;
    if (isConstant(b)) return times(term(), a, b.factor);
    if (left?.op === "n" && right?.op === "n") return term(1, [1, 0, 0, 0, 0]);
    const i = logarithms.findIndex((powers) => differs(powers, b.powers) < 0);
    if (i < 0 || !isConstant(a) || a.rough || b.rough) return undefined;
    return term(1, none.map((_, j) => (j === i ? b.factor * Math.log(a.factor) : 0)), true);
  }

  /** @type {(a: Order, b: Order) => Order | undefined} */
  function leading(a, b) {
    const i = differs(a.powers, b.powers);
    if (i < 0) return Math.abs(a.factor + b.factor) < slack ? undefined : term(a.factor + b.factor, a.powers, a.rough || b.rough);
    return a.powers[i] < b.powers[i] ? leading(b, a) : term(a.factor, a.powers, a.rough || !isConstant(b));
  }

  return { slack, numeral, lower, decimalsOf, parse, float, exact, order };
})();
