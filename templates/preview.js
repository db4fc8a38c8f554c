// The live preview. After each build it replaces only the parts of the page that changed, so that
// the reader keeps their place and their steps, and it shows the build's problems on top.
"use strict";

(() => {
  /** @typedef {{version: string, otherFiles: boolean, failed: boolean, problems: string[]}} State */
  const own = document.currentScript;
  if (!own) return;
  let version = own.dataset.version;
  const stepsKey = `cleave-steps ${location.pathname}`;
  own.remove();

  /** @type {WeakMap<Node, Node>} each node of the built page as it was before any script changed it */
  const built = new WeakMap();

  const frames = "head, body, main, .cv-glyphs, .cv-glyphs defs, details, .solution, .tabs, .tab, main :has(details, .solution, .tabs)";

  /**
   * A frame is patched within rather than replaced. New glyphs would have every figure drawn again,
   * a new box would be closed, and new tabs would show their first.
   * @param {Node} node
   */
  const isFrame = (node) =>
    node instanceof Element && (node.matches(frames) && !node.closest("[data-digest]") || !!node.querySelector("main"));

  /** @param {Node} node a figure's stands for all its markup */
  const digestOf = (node) => (node instanceof Element && node.getAttribute("data-digest")) || "";

  /**
   * Returns a copy to compare by, without a frame's contents or a figure's.
   * @param {Node} node
   * @returns {Node}
   */
  function outline(node) {
    if (digestOf(node)) return new Comment(digestOf(node));
    if (isFrame(node)) return node.cloneNode();
    if (!(node instanceof Element && node.querySelector("[data-digest]"))) return node.cloneNode(true);
    const copy = node.cloneNode();
    node.childNodes.forEach((child) => copy.appendChild(outline(child)));
    return copy;
  }

  /** @param {Node} node */
  function remember(node) {
    built.set(node, outline(node));
    if (isFrame(node)) node.childNodes.forEach(remember);
  }

  /** @param {Node} node */
  const titleOf = (node) => `${node.nodeName} ${node instanceof Element && node.querySelector("summary")?.textContent}`;

  /**
   * Boxes have the same outline, so their titles tell them apart. One whose title has gone was renamed.
   * @param {Node} live
   * @param {Node[]} old
   * @param {Node[]} fresh of which the first is the one to compare
   */
  function isSameFrame(live, old, fresh) {
    const [was, is] = [titleOf(live), titleOf(fresh[0])];
    return was === is || !(fresh.some((node) => titleOf(node) === was) || old.some((node) => titleOf(node) === is));
  }

  /**
   * Keeps each child that the new page still has, in order, and replaces the rest.
   * @param {Node} parent
   * @param {Node} freshParent
   * @param {Map<string, Element>} figures by digest; the new page has only stubs of these
   * @returns {boolean} false if that took in a script, which only loading the page would run
   */
  function patch(parent, freshParent, figures) {
    let old = [...parent.childNodes].filter((node) => built.has(node));
    let whole = true;
    const fresh = [...freshParent.childNodes];
    for (const [i, node] of fresh.entries()) {
      const wanted = outline(node);
      const skipped = old.slice(0, node instanceof Element ? 200 : 1).findIndex((live) =>
        built.get(live)?.isEqualNode(wanted) && (!isFrame(node) || isSameFrame(live, old, fresh.slice(i))));
      if (skipped >= 0) {
        old.splice(0, skipped).forEach(retire);
        const [live] = old.splice(0, 1);
        if (isFrame(node)) whole = patch(live, node, figures) && whole;
        continue;
      }
      remember(node);
      parent.insertBefore(node, old[0] ?? null);
      if (!(node instanceof Element)) continue;
      if (node.matches("script") || node.querySelector("script")) whole = false;
      for (const stub of [node, ...node.querySelectorAll("[data-digest]")]) {
        const figure = figures.get(digestOf(stub));
        if (!figure) continue;
        old = old.filter((live) => live !== figure);
        built.set(figure, outline(figure));
        stub.replaceWith(figure);
      }
    }
    old.forEach(retire);
    return whole;
  }

  /** @param {ChildNode} node a style sheet stays a moment, so that the page is never without one */
  function retire(node) {
    built.delete(node);
    if (node instanceof HTMLLinkElement) setTimeout(() => node.remove(), 100);
    else node.remove();
  }

  /** @typedef {{id: string, alt: string, step: string}} Place a figure's step; "" is its result, however many steps it then has */

  function steppers() {
    return [...document.querySelectorAll("figure.cv-steps")].flatMap((figure) => {
      const slider = figure.querySelector(".cv-controls input");
      const alt = figure.querySelector(".cv-stage")?.ariaLabel ?? "";
      return slider instanceof HTMLInputElement ? [{ id: figure.id, alt, slider }] : [];
    });
  }

  /** @type {Place[]} of figures that have left the page, as one does while its block is mistyped */
  let absent = [];

  /** @returns {Place[]} */
  const currentSteps = () => [
    ...steppers().map(({ id, alt, slider }) => ({ id, alt, step: slider.value === slider.max ? "" : slider.value })), ...absent];

  /**
   * A figure without a label gets another id when a block is inserted above it, so what it shows counts for more than its id.
   * @param {Place[]} places
   */
  function restoreSteps(places) {
    let unplaced = steppers();
    for (const keys of /** @type {("id" | "alt")[][]} */ ([["id", "alt"], ["alt"], ["id"]])) {
      unplaced = unplaced.filter((stepper) => {
        const at = places.findIndex((place) => keys.every((key) => place[key] === stepper[key]));
        const [place] = at < 0 ? [] : places.splice(at, 1);
        if (place?.step && place.step !== stepper.slider.value) {
          stepper.slider.closest("figure")?.dispatchEvent(new CustomEvent("cleave-step", { detail: Number(place.step) }));
        }
        return !place;
      });
    }
    absent = places.filter((place) => place.step);
  }

  /** @param {boolean} otherFiles whether images may have changed too */
  async function refresh(otherFiles) {
    // A deck's script has rearranged it, and its address keeps the slide.
    if (document.documentElement.matches(".deck")) return location.reload();
    const figures = new Map([...document.querySelectorAll("[data-digest]")].map((figure) => [digestOf(figure), figure]));
    const answer = await fetch(location.href, { headers: { "Cleave-Kept": [...figures.keys()].join(" ") } });
    const fresh = new DOMParser().parseFromString(await answer.text(), "text/html");
    fresh.querySelector("script[data-events]")?.remove();
    const steps = currentSteps();
    const place = { left: scrollX, top: scrollY };
    const { lang } = fresh.documentElement;
    if (document.documentElement.lang !== lang) document.documentElement.lang = lang; // which restyles everything
    if (!patch(document.head, fresh.head, figures) || !patch(document.body, fresh.body, figures)) {
      sessionStorage.setItem(stepsKey, JSON.stringify(steps));
      return location.reload();
    }
    const newFigures = [...document.querySelectorAll("figure.cv-steps:not([tabindex])")];
    dispatchEvent(new Event("cleave-changed"));
    restoreSteps(steps);
    const filled = putOffHiddenSteps(newFigures);
    if (Math.abs(scrollY - place.top) > innerHeight) scrollTo(place); // the browser lost its anchor
    for (const image of document.images) {
      if (image.src.startsWith(location.origin) && (otherFiles || image.src.includes("/figures/"))) {
        image.src = Object.assign(new URL(image.src), { search: version }).href;
      }
    }
    await filled;
  }

  /**
   * Most of the work of adding a figure goes into the steps that do not show, so they follow a frame later.
   * @param {Element[]} figures
   */
  async function putOffHiddenSteps(figures) {
    const hidden = figures.flatMap((figure) => [...figure.querySelectorAll("[display=none], .cv-stills")]);
    const contents = hidden.map((box) => [...box.childNodes]);
    hidden.forEach((box) => box.replaceChildren());
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 10)));
    hidden.forEach((box, i) => box.append(...contents[i]));
  }

  const notice = document.createElement("cleave-problems");
  const shadow = notice.attachShadow({ mode: "open" });
  shadow.innerHTML = `<style>
    details { position: fixed; z-index: 1000; inset: auto 1rem 1rem; max-width: 56rem; margin: auto;
      border: 1px solid; border-left-width: 5px; border-radius: 6px;
      background: Canvas; color: light-dark(#8a5a00, #e8b654);
      font: 0.875rem/1.45 system-ui, sans-serif; box-shadow: 0 4px 30px rgb(0 0 0 / 0.25); }
    details:not([open]) { left: auto; }
    .failed { color: light-dark(#b3261e, #ff8f85); }
    summary { padding: 0.55rem 1rem; font-weight: 600; cursor: pointer; }
    pre { max-height: 50vh; margin: 0; padding: 0 1rem 0.9rem; overflow: auto; white-space: pre-wrap; color: CanvasText;
      font: 0.8125rem/1.5 ui-monospace, "DejaVu Sans Mono", Menlo, Consolas, monospace; }
    @media print { details { display: none; } }
  </style><details role="alert"><summary></summary><pre tabindex="0"></pre></details>`;

  /**
   * @param {Pick<State, "failed" | "problems">} state
   * @param {string} failure
   */
  function showProblems({ failed, problems }, failure = "The build failed. A page with errors shows as it last built.") {
    const [, box] = shadow.children;
    const [summary, text] = box.children;
    if (!problems.length) return notice.remove();
    if (failed !== box.classList.contains("failed") || !notice.isConnected) box.toggleAttribute("open", failed);
    box.classList.toggle("failed", failed);
    summary.textContent = failed ? failure : `Warnings: ${problems.length}`;
    text.textContent = problems.join("\n\n");
    if (!notice.isConnected) document.documentElement.append(notice);
  }

  /** @type {EventSource | undefined} */
  let events;
  let updating = Promise.resolve();

  /** A browser has few connections to a server, so a hidden tab gives its own up. */
  function listen() {
    events?.close();
    if (document.hidden) return;
    let missed = true;
    events = new EventSource(new URL(own?.dataset.events ?? "", location.href));
    events.onerror = () => {
      missed = true;
      const problems = ["This page no longer follows your edits. Run cleave serve again, and it will catch up."];
      // Leaving the page breaks the connection too.
      setTimeout(() => missed && !document.hidden && showProblems({ failed: true, problems }, "The preview has stopped."), 500);
    };
    events.onmessage = ({ data }) => {
      /** @type {State} */
      const state = JSON.parse(data);
      const otherFiles = state.otherFiles || missed;
      showProblems(state);
      if (state.version !== version) updating = updating.then(() => refresh(otherFiles)).catch(() => void (version = undefined));
      version = state.version;
      missed = false;
    };
  }

  addEventListener("DOMContentLoaded", () => {
    remember(document.head);
    remember(document.body);
    listen();
  });
  addEventListener("load", () => {
    restoreSteps(JSON.parse(sessionStorage.getItem(stepsKey) ?? "[]"));
    sessionStorage.removeItem(stepsKey);
  });
  addEventListener("pagehide", () => events?.close());
  addEventListener("pageshow", (event) => event.persisted && listen());
  document.addEventListener("visibilitychange", listen);
})();
