// Checks that run in every engine. Each opens pages in a frame, and measures them.

const found = [];
const all = (root, selector) => [...root.querySelectorAll(selector)];
const box = (element) => element.getBoundingClientRect();
const style = (element) => element.ownerDocument.defaultView.getComputedStyle(element);
const near = (a, b, slack = 1.5) => Math.abs(a - b) <= slack;
let place = "";

function expect(holds, fault) {
  if (!holds) found.push(`${place}: ${fault}`);
}

async function until(holds, fault) {
  for (let tries = 0; tries < 1200 && !holds(); tries++) await new Promise((wake) => setTimeout(wake, 50));
  expect(holds(), fault);
}

async function visit(path, width) {
  place = `${path} at ${width}`;
  const frame = Object.assign(document.createElement("iframe"), { src: `/${path}`, style: `width: ${width}px; height: 700px; border: 0` });
  const loaded = new Promise((done) => frame.addEventListener("load", done));
  document.body.replaceChildren(frame);
  await loaded;
  const page = frame.contentDocument;
  frame.contentWindow.addEventListener("error", ({ message }) => expect(false, message));
  await Promise.all([...page.fonts].map((font) => font.load()));
  frame.contentWindow.dispatchEvent(new Event("resize"));
  expect(page.documentElement.scrollWidth <= width, "the page scrolls sideways");
  return page;
}

/** The room that a formula's symbols take. */
function ink(element) {
  const boxes = all(element, "mi, mn, mo, mtext").map(box).filter(({ width }) => width);
  return { left: Math.min(...boxes.map(({ left }) => left)), right: Math.max(...boxes.map(({ right }) => right)) };
}

function checkMaths(page) {
  const displays = all(page, ".math-display");
  for (const display of displays.slice(0, 2)) {
    const lines = all(display, "mtd:not(.tex-margin)").map(ink);
    const middle = (Math.min(...lines.map(({ left }) => left)) + Math.max(...lines.map(({ right }) => right))) / 2;
    expect(near(middle, box(display).left + box(display).width / 2, 25), `${display.textContent} is not centred`);
    for (const tag of all(display, "mtd:last-child")) expect(near(ink(tag).right, box(display).right, 4), "a tag is not at the margin");
  }
  for (const cell of all(page, "mtd").filter((each) => each.textContent)) {
    expect(ink(cell).left > box(cell).left - 3 && ink(cell).right < box(cell).right + 3, `${cell.textContent} leaves its cell`);
  }
  const equalSigns = all(displays.at(-1), "mo").filter((sign) => sign.textContent === "=");
  expect(near(box(equalSigns[0]).right, box(equalSigns[1]).right), "the equal signs are out of line");
  const digits = all(displays.at(-1), "mtr:last-child mn:not(msub > *)");
  expect(near(box(digits[0]).bottom, box(digits[1]).bottom, 1), "the two sides of an equation are at different heights");
  for (const words of ["b1+b2", "The sum"]) {
    const block = all(page, "main > *").find((each) => each.textContent.trim().startsWith(words));
    expect(ink(block).right <= box(block).right + 2, `${words} does not wrap`);
  }
}

/** Where a line's first letter stands. */
function start(line) {
  const texts = line.ownerDocument.createTreeWalker(line, NodeFilter.SHOW_TEXT, (text) => (text.data.trim() ? 1 : 3));
  const text = texts.nextNode();
  const letter = line.ownerDocument.createRange();
  letter.setStart(text, text.data.search(/\S/));
  letter.setEnd(text, letter.startOffset + 1);
  return [...letter.getClientRects()].at(-1).left;
}

function checkListings(page, count) {
  expect(all(page, ".cv-code").length === count, "a listing is missing");
  for (const listing of all(page, ".cv-code")) {
    const isPseudo = listing.matches(".cv-pseudo");
    const depth = (line) => (isPseudo ? Number(line.style.getPropertyValue("--indent")) : line.textContent.search(/\S/));
    const lines = all(listing, isPseudo ? "[data-number]" : ".cv-code-line").filter((line) => line.textContent.trim());
    const deepest = lines.reduce((a, b) => (depth(b) > depth(a) ? b : a));
    const step = (start(deepest) - start(lines[0])) / depth(deepest);
    expect(step > 5, `${deepest.textContent} is not indented`);
    for (const line of lines) expect(near(start(line), start(lines[0]) + depth(line) * step), `${line.textContent} is wrongly indented`);
    if (isPseudo) expect(style(listing.querySelector("pre")).whiteSpace === "normal", "pseudocode has lost its style");
  }
}

async function checkStepper(page) {
  const figure = page.querySelector("figure.cv-steps");
  const shown = () => all(figure, ".cv-stage [data-frames]").map((group) => group.getAttribute("display")).join();
  const [result, height] = [shown(), figure.offsetHeight];
  figure.querySelector(".cv-next").click();
  await until(() => figure.querySelector("input").value === "1" && shown() !== result, "the stepper does not step");
  expect(figure.offsetHeight === height, "a step changes the figure's height");
}

function checkFullScreen(page) {
  const figure = page.querySelector("figure.cv-steps");
  figure.classList.add("cv-full");
  expect(style(figure).position === "fixed" && style(figure.querySelector(".cv-downloads")).display === "none", "full screen has no style");
  figure.classList.remove("cv-full");
}

async function checkPractice() {
  const page = await visit("index.html", 390);
  await until(() => page.querySelector(".practice input"), "practice does not start");
  expect(all(page, ".worksheet > :not(.practice)").every((part) => !box(part).height), "the exercise shows twice");
  const spot = page.querySelector(".practice-spots > button");
  spot.click();
  expect(page.querySelector(".practice input").value && style(spot).boxShadow !== "none", "what is chosen on the figure does not show");
  page.querySelector(".practice-solution").click();
  expect(page.querySelector(".practice-solution[aria-expanded=true]"), "the solution's button does not say that it is open");
}

function checkDrawing(page) {
  const ground = () => style(page.querySelector("main img")).backgroundColor;
  page.documentElement.dataset.theme = "dark";
  expect(ground() === "rgb(255, 255, 255)", "a drawing has no paper in the dark");
  expect(style(page.querySelector(".cv-panel")).backgroundColor === "rgba(0, 0, 0, 0)", "a figure has a ground in the dark");
  page.documentElement.dataset.theme = "light";
  expect(ground() === "rgba(0, 0, 0, 0)", "a drawing has a ground in the light");
}

async function checkSearch(page) {
  page.querySelector("button.search").click();
  await until(() => page.querySelector("dialog input"), "search does not open");
  Object.assign(page.querySelector("dialog input"), { value: "short" }).dispatchEvent(new Event("input", { bubbles: true }));
  await until(() => page.querySelector("dialog a[href*='layout.html']"), "search finds nothing");
}

async function checkGuest(theme, isDark) {
  const page = await visit(`guest-${theme}.html`, 800);
  const brightness = (colour) => Number(colour.match(/\d+/)[0]);
  const fills = all(page, ".cv-stage .cv-panel *").map((shape) => style(shape).fill).filter((fill) => fill.startsWith("rgb"));
  expect(new Set(fills).size > 3, "the figure has lost its colours");
  expect(brightness(style(page.querySelector(".cv-next")).color) > 128 === isDark, "the ink does not suit the theme");
  expect(style(page.querySelector(".cv-controls")).display === "flex", "the controls do not show");
  checkListings(page, 1);
  await checkStepper(page);
}

async function checkDeck() {
  const page = await visit("layout.slides.html", 800);
  await until(() => page.body.matches(".laid-out"), "the deck is not laid out");
  const slides = all(page, ".slide");
  expect(slides.length > 4 && slides.every((slide) => [0, 1080].includes(slide.offsetHeight)), "the deck is not cut into slides");
  for (let presses = 0; presses < 9 && !box(page.querySelector("main img")).width; presses++) {
    page.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
  }
  checkDrawing(page);
}

/** Every word of another publisher's page shows, once its box is opened or its tab chosen, and no marker does. */
async function checkImported(name) {
  const page = await visit(`imported/${name}.html`, 390);
  const main = page.querySelector("main");
  const words = all(main, "*").filter((each) => [...each.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()));
  const hasRoom = (element) => box(element).width > 0 && box(element).height > 0 && style(element).visibility === "visible";
  let unseen = words.filter((each) => !each.closest("figure.cv, style, script, .tab > .block-title, mo, sup"));
  expect(unseen.length > 2, "the page is empty");
  for (const folded of all(main, "details")) folded.open = true;
  for (const tab of [null, ...all(main, ".tab-list button")]) {
    tab?.click();
    unseen = unseen.filter((each) => !hasRoom(each));
    const marker = main.innerText.match(/!!!|\?\?\?|==|8<|\{[ :#]|\+\+|\$|\*\*|\[TOC\]|@sec|linenums|```/);
    expect(!marker, `${marker} shows`);
  }
  for (const element of unseen) expect(false, `${element.outerHTML} never shows`);
}

async function faults() {
  for (const width of [1100, 390]) {
    const page = await visit("layout.html", width);
    checkMaths(page);
    checkListings(page, 3);
    checkDrawing(page);
    await checkStepper(page);
    checkFullScreen(page);
    await checkSearch(page);
  }
  await checkPractice();
  await checkGuest("light", false);
  await checkGuest("navy", true);
  for (const name of ["boxes", "tabs", "includes", "attributes", "html", "chapter", "after"]) await checkImported(name);
  if (!navigator.userAgent.includes("Firefox/115")) await checkDeck();
  return found;
}
