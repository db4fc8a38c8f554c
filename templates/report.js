// The report's filters, views, magnifiers and keys. Without it, every change shows side by side.
(() => {
  "use strict";

  /** @param {string} selector @param {ParentNode} within */
  const all = (selector, within = document) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
  /** @param {string} selector */
  const field = (selector) => /** @type {HTMLInputElement} */ (all(selector)[0]);

  const cards = all("article");
  const [search, boxes, pause] = ["words", "boxes", "pause"].map((name) => field(`[name=${name}]`));
  const { classList, dataset } = document.body;

  function update() {
    dataset.view = field("[name=view]:checked").value;
    classList.toggle("unboxed", !boxes.checked);
    const wanted = field("[name=class]:checked").value;
    const words = search.value.trim().toLowerCase();
    for (const card of cards) {
      const said = all("h2, .summary, .findings", card).map((part) => part.textContent).join(" ").toLowerCase();
      card.hidden = !said.includes(words) || (wanted !== "" && !card.dataset.classes?.split(" ").includes(wanted));
    }
    const shown = cards.filter((card) => !card.hidden).length;
    all(".shown")[0].textContent = shown === cards.length ? "" : `Showing ${shown} of ${cards.length}.`;
  }

  /** Runs a change that alters the heights of the cards, and keeps the one at the top in its place.
   * @param {() => void} change */
  function steadily(change) {
    const card = scrollY > cards[0].offsetTop ? current() : undefined;
    const top = card?.getBoundingClientRect().top ?? 0;
    change();
    if (card && !card.hidden) scrollBy(0, card.getBoundingClientRect().top - Math.max(top, 120 - card.offsetHeight));
  }

  /** The card in focus if it is in sight, or else the first that is. */
  function current() {
    const inSight = cards.filter((card) => {
      const { top, bottom } = card.getBoundingClientRect();
      return bottom > 100 && top < innerHeight;
    });
    return inSight.find((card) => card.contains(document.activeElement)) ?? inSight[0];
  }

  /** @param {number} by */
  function move(by) {
    const shown = cards.filter((card) => !card.hidden);
    const from = current();
    const next = shown[shown.indexOf(from) + (from?.contains(document.activeElement) ? by : 0)] ?? from ?? shown[0];
    next?.focus({ preventScroll: true });
    next?.scrollIntoView();
  }

  /** Shows a card's smaller regions enlarged, before and after.
   * @param {HTMLElement} card */
  async function magnify(card) {
    const [most, width, height, margin] = [6, 400, 280, 10];
    const images = /** @type {HTMLImageElement[]} */ (all(".old img, .new img", card));
    await Promise.allSettled(images.map((image) => image.decode()));
    const whole = Math.max(...images.map((image) => image.naturalWidth));
    const regions = all(".new i", card).map((box, index) => {
      const [x, y, w, h] = ["x", "y", "w", "h"].map((name) => Number(box.style.getPropertyValue(`--${name}`)));
      // Show enough around a region to tell where it is.
      const span = Math.max(w + 2 * margin, ((h + 2 * margin) * width) / height, Math.min(whole / 8, 120));
      return { index, x, y, w, h, span };
    });
    regions.filter(({ span }) => span < Math.min(whole / 2.5, 600)).slice(0, most).forEach(({ index, x, y, w, h, span }, i) => {
      const [lens, caption, number] = ["li", "span", "b"].map((tag) => document.createElement(tag));
      number.textContent = String(i + 1);
      caption.append(number, `${w} × ${h} at ${x}, ${y}: before and after`);
      lens.append(caption);
      for (const frame of all(".frame", card)) all("i", frame)[index].dataset.number = String(i + 1);
      images.forEach((image, side) => {
        const ariaLabel = `Region ${i + 1} ${side ? "after" : "before"}`;
        const canvas = Object.assign(document.createElement("canvas"), { width, height, role: "img", ariaLabel });
        const context = canvas.getContext("2d");
        if (!context || !image.naturalWidth) return;
        const scale = width / span;
        context.imageSmoothingEnabled = scale < 4;
        context.setTransform(scale, 0, 0, scale, width / 2 - (x + w / 2) * scale, height / 2 - (y + h / 2) * scale);
        context.drawImage(image, Number(image.style.getPropertyValue("--left")), Number(image.style.getPropertyValue("--top")));
        lens.append(canvas);
      });
      all(".lenses", card)[0].append(lens);
    });
  }

  const nearing = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      nearing.unobserve(target);
      magnify(/** @type {HTMLElement} */ (target));
    }
  }, { rootMargin: "200% 0px" });
  for (const card of cards) {
    if (card.querySelector(".lenses")) nearing.observe(card);
  }

  for (const slider of /** @type {HTMLInputElement[]} */ (all(".stage input"))) {
    slider.addEventListener("input", () => slider.parentElement?.style.setProperty("--split", `${slider.value}%`));
  }
  for (const form of all("form")) {
    form.hidden = false;
    form.addEventListener("input", () => steadily(update));
    form.addEventListener("submit", (event) => event.preventDefault());
  }

  function flip() {
    field("[name=view][value=blink]").click();
    pause.checked = true;
    classList.toggle("flipped");
  }
  pause.checked = matchMedia("(prefers-reduced-motion: reduce)").matches;
  setInterval(() => dataset.view === "blink" && !pause.checked && classList.toggle("flipped"), 600);
  for (const stage of all(".compared")) stage.addEventListener("click", () => dataset.view === "blink" && flip());

  /** @type {Record<string, () => void>} */
  const keys = { j: () => move(1), k: () => move(-1), f: flip, b: () => boxes.click(), "/": () => search.focus() };
  all("[name=view]").forEach((view, i) => (keys[i + 1] = () => view.click()));
  addEventListener("keydown", (event) => {
    if (event.target === search) {
      if (event.key === "Enter" && !event.isComposing) move(1);
    } else if (Object.hasOwn(keys, event.key) && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      keys[event.key]();
    }
  });
  addEventListener("beforeprint", () => (dataset.view = "side")); // paper can neither slide nor blink
  addEventListener("afterprint", update);
  addEventListener("pageshow", update); // the browser may restore the fields
})();
