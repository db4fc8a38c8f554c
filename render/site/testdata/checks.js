// Checks that run inside a built page. Each returns a list of faults.

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const shows = (element) => element.checkVisibility({ visibilityProperty: true });

function repeatedIDs() {
  const ids = all("[id]").map((element) => element.id);
  return ids.filter((id, i) => ids.indexOf(id) !== i);
}

function brokenShapesAndFonts() {
  return [
    ...all("use").map((use) => use.getAttribute("href")).filter((href) => !document.getElementById(href.slice(1))),
    ...[...document.fonts].filter((font) => font.status === "error").map((font) => font.family),
  ];
}

function steppersThatShiftOrStall() {
  return all("main > figure.cv-steps").flatMap((figure) => {
    const slider = figure.querySelector("input");
    const heights = new Set();
    const pictures = new Set();
    for (let frame = 1; frame <= Number(slider.max); frame++) {
      slider.value = frame;
      slider.dispatchEvent(new Event("input"));
      heights.add(figure.offsetHeight);
      pictures.add(all("[data-frames]", figure).map((group) => group.getAttribute("display")).join());
    }
    const announced = figure.querySelector("[aria-live]").textContent === figure.querySelector(".cv-narration .cv-current").textContent;
    return heights.size === 1 && pictures.size > slider.max / 2 && announced ? [] : [`${figure.id}: ${heights.size} heights, ${pictures.size} pictures`];
  });
}

function phoneFaults() {
  const faults = document.documentElement.scrollWidth > 390 ? ["the page scrolls sideways"] : [];
  for (const panel of all(".cv-panel").filter(shows)) {
    const smallestType = (13 * panel.getBoundingClientRect().width) / panel.viewBox.baseVal.width;
    if (smallestType < 11) faults.push(`${panel.closest("figure").id} has ${smallestType} px type`);
  }
  return faults;
}

function printFaults() {
  const faults = all(".cv-controls, .bar, .cv-downloads, .cv-steps .cv-stage").filter(shows).map((element) => element.className);
  for (const figure of all("main > figure.cv-steps")) {
    const drawn = all(".cv-still .cv-panel", figure).filter((panel) => shows(panel) && panel.getBBox().width > 0);
    if (drawn.length === 0) faults.push(`${figure.id} has no key frames`);
  }
  return getComputedStyle(document.body).color === "rgb(0, 0, 0)" ? faults : [...faults, "the ink is not black"];
}

function faultsWithoutScript() {
  const faults = all(".cv-controls, button").filter(shows).map((element) => element.className);
  for (const figure of all("main > figure.cv-steps")) {
    const sentences = all(".cv-narration p", figure);
    const inResult = (group) => group.dataset.frames.split(/[ -]/).at(-1) === String(sentences.length);
    const right = all(".cv-stage [data-frames]", figure).every((group) => inResult(group) !== group.hasAttribute("display"));
    if (!right || !shows(figure.querySelector(".cv-stage")) || !shows(sentences.at(-1))) faults.push(`${figure.id} does not show its result`);
  }
  return faults;
}

async function accessibilityFaults(scheme) {
  // Figures are single images to a screen reader, but axe would first spend seconds reading their shapes, even to exclude them.
  const shapes = all(".cv-panel, .cv-glyphs").map((svg) => ({ svg, children: [...svg.childNodes] }));
  shapes.forEach(({ svg }) => svg.replaceChildren());
  const rules = scheme === "dark" ? { runOnly: ["color-contrast", "link-in-text-block"] } : {}; // only colours differ from the light
  const { violations } = await axe.run({ exclude: [".cv-panel", ".cv-glyphs"] }, { resultTypes: ["violations"], preload: false, ...rules });
  shapes.forEach(({ svg, children }) => svg.replaceChildren(...children));
  return violations.map((violation) => `${scheme} ${violation.id}: ${violation.nodes[0].html.slice(0, 200)}`);
}

const showFrame = (figure, frame) => figure.dispatchEvent(new CustomEvent("cleave-step", { detail: frame }));
const twoPaints = () => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));

/** Each step's panel, sentence and marked line must be whole and in sight together, once the figure's top is the screen's. */
async function stepsThatOverflowTheScreen() {
  await twoPaints();
  const faults = [];
  const within = (inner, outer) => inner.top > outer.top - 1 && inner.bottom < outer.bottom + 1 && inner.right < outer.right + 1;
  for (const figure of all("figure.cv-steps").filter(shows)) {
    const layouts = new Set();
    all(".cv-narration p", figure).forEach((sentence, i) => {
      showFrame(figure, i + 1);
      const { top, height } = figure.getBoundingClientRect();
      const screen = { top, bottom: top + innerHeight, right: innerWidth };
      const panel = all(".cv-stage > .cv-panel", figure)[sentence.dataset.focus];
      const parts = { panel, sentence, controls: figure.querySelector(".cv-controls"), line: figure.querySelector(".cv-marked") };
      for (const [name, part] of Object.entries(parts).filter(([, part]) => part)) {
        const box = part.getBoundingClientRect();
        const clip = part.closest(".cv-stage, pre > *")?.getBoundingClientRect() ?? screen;
        const inSight = shows(part) && within(box, screen) && within(box, clip);
        if (!inSight) faults.push(`${figure.id}:${i + 1} hides its ${name}`);
      }
      const type = (13 * panel.getBoundingClientRect().width) / panel.viewBox.baseVal.width;
      if (type < 11) faults.push(`${figure.id}:${i + 1} has ${type} px type`);
      layouts.add(`${height} ${parts.controls.getBoundingClientRect().top - top}`);
    });
    if (layouts.size > 1) faults.push(`${figure.id} shifts: ${[...layouts]}`);
  }
  return faults;
}

/** Takes a step, and returns for each thing that moves its centre on the screen at eleven even moments. */
function flights(id, from, to) {
  const figure = document.getElementById(id);
  showFrame(figure, from);
  showFrame(figure, from); // which ends any glide
  showFrame(figure, to);
  return figure.getAnimations({ subtree: true }).filter(({ effect }) => effect.target.matches("path")).map((animation) =>
    Array.from({ length: 11 }, (_, tenth) => {
      animation.currentTime = (animation.effect.getTiming().duration * tenth) / 10;
      const { x, y, width, height } = animation.effect.target.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2, bottom: y + height };
    }));
}

/** Whatever glides must start from where something stood in the frame before, and a jump must leave nothing moving. */
function strayFlights(id) {
  const figure = document.getElementById(id);
  const last = all(".cv-narration p", figure).length;
  const faults = [];
  let count = 0;
  for (let frame = 1; frame < last; frame++) {
    for (const [from, to] of [[frame, frame + 1], [frame + 1, frame]]) {
      flights(id, from, from);
      const places = all(".cv-stage path:not([display] *)", figure).map((shape) => shape.getBoundingClientRect());
      for (const [start] of flights(id, from, to)) {
        count++;
        const stood = places.some(({ x, y, width, height }) => Math.hypot(x + width / 2 - start.x, y + height / 2 - start.y) < 1);
        if (!stood) faults.push(`${from} to ${to} starts from nowhere`);
      }
      showFrame(figure, to > 3 ? 1 : last);
      if (figure.getAnimations({ subtree: true }).length) faults.push(`${from} to ${to} outlasts a jump`);
    }
  }
  return count ? faults : ["nothing moves"];
}
