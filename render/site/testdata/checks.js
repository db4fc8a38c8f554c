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
  // Figures are single images to a screen reader, so their thousands of shapes are skipped.
  const { violations } = await axe.run({ exclude: [".cv-panel", ".cv-glyphs"] }, { resultTypes: ["violations"], preload: false });
  return violations.map((violation) => `${scheme} ${violation.id}: ${violation.nodes[0].html.slice(0, 200)}`);
}
