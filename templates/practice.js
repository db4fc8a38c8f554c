// Shows an exercise's rounds of practice one at a time, and checks the reader's answers. Each round waits in a template.

/** @typedef {Parameters<typeof cleaveAnswer.mark>[0]} AnswerKey */
/** @typedef {{parts?: {key: AnswerKey, picks?: boolean}[], spots?: Spot[], tasks?: Task[]}} Plan */

/** One part's form. */
class AnswerForm {
  /**
   * @param {HTMLFormElement} form
   * @param {AnswerKey} key
   * @param {Say} say
   */
  constructor(form, key, say) {
    this.form = form;
    this.key = key;
    this.say = say;
    this.input = findPart(form, "input", HTMLInputElement);
    this.verdict = findPart(form, ".practice-verdict", HTMLElement);
    /** @type {Spot[]} chosen on the figure, in order */
    this.picks = [];
    this.typed = ""; // what stands before them
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.check();
    });
    form.addEventListener("input", () => {
      [this.picks, this.typed] = [[], this.input.value.replace(/[\s,，、]+$/, "")];
      this.tell("");
    });
  }

  get isRight() {
    return this.form.dataset.status === "right";
  }

  /**
   * @param {string} status
   * @param {(Node | string)[]} reason
   */
  tell(status, ...reason) {
    this.form.dataset.status = this.verdict.dataset.status = status;
    this.verdict.replaceChildren(...(status ? [make("b", {}, this.say(status)), this.say("gap"), ...reason] : []));
  }

  check() {
    const { status, mistake, at, got } = cleaveAnswer.mark(this.key, String(new FormData(this.form).get("answer") ?? ""));
    const sentence = this.form.querySelectorAll(".practice-mistake")[this.key.mistakes?.findIndex(({ id }) => id === mistake?.id) ?? -1];
    if (sentence) this.tell(status, ...copyOfContents(sentence));
    else if (status === "unread") this.tell(status, this.form.querySelector(".practice-hint")?.textContent ?? "");
    else this.tell(status, at?.length ? this.departure(at, got) : "");
  }

  /**
   * Says where a response leaves the key, without saying what belongs there.
   * @param {number[]} at
   * @param {string} [got]
   */
  departure(at, got) {
    const [outer, inner] = at;
    const place = inner === undefined ? outer + 1 : this.say("nested", outer + 1, inner + 1);
    const holder = inner === undefined ? this.key.right : this.key.right.items?.[outer];
    if (this.key.right.shape === "fields") return this.say("field", outer + 1);
    if (!got) return this.say("short", place);
    return this.say((inner ?? outer) < (holder?.items?.length ?? 0) ? "astray" : "long", place);
  }

  /** @param {Spot} spot is added to the answer, or taken out if it is there */
  toggle(spot) {
    if (this.key.right.shape === "point") [this.picks, this.typed] = [this.picks.filter((pick) => pick === spot), ""];
    this.picks = this.picks.includes(spot) ? this.picks.filter((pick) => pick !== spot) : [...this.picks, spot];
    this.input.value = [this.typed, ...this.picks.map(({ text }) => text.normalize("NFKC"))].filter(Boolean).join(", ");
    this.tell("");
  }
}

/**
 * Lets the reader answer parts by choosing on the blank figure.
 * @param {HTMLElement} round
 * @param {Spot[]} spots
 * @param {AnswerForm[]} forms
 * @param {Say} say
 */
function offerPicking(round, spots, forms, say) {
  const bar = findPart(round, ".practice-picking", HTMLElement);
  const [note, output] = [findPart(bar, "span", HTMLElement), findPart(bar, "output", HTMLOutputElement)];
  let target = forms[0];
  const layer = new SpotLayer(findPart(round, ".practice-board", HTMLElement), say("spots"), (spot) => {
    target.toggle(spot);
    aimAt(target);
  });
  const tabs = forms.map(({ form }) => make("button", {}, `(${form.dataset.letter})`));

  /** @param {AnswerForm} form */
  function aimAt(form) {
    target = form;
    tabs.forEach((tab, i) => tab.setAttribute("aria-pressed", String(forms[i] === form)));
    output.value = form.picks.length ? form.input.value : "";
    for (const [button, spot] of layer.spots) {
      button.setAttribute("aria-pressed", String(form.picks.includes(spot)));
      button.dataset.order = String(form.picks.indexOf(spot) + 1);
    }
  }

  forms.forEach((form, i) => {
    tabs[i].addEventListener("click", () => aimAt(form));
    form.input.addEventListener("focus", () => aimAt(form));
    form.form.addEventListener("input", () => aimAt(form));
    form.form.addEventListener("submit", () => aimAt((form.isRight && forms.find((other) => !other.isRight)) || form));
  });
  if (forms[0].form.dataset.letter) note.replaceChildren(note.dataset.several ?? "", ...tabs);
  bar.hidden = false;
  layer.show(spots);
  aimAt(target);
}

/**
 * @param {HTMLElement} round
 * @param {Say} say
 */
function setUpRound(round, say) {
  const bytes = Uint8Array.from(atob(round.dataset.plan ?? ""), (character) => character.charCodeAt(0));
  /** @type {Plan} */
  const { parts = [], spots, tasks } = JSON.parse(new TextDecoder().decode(bytes));
  const forms = [...round.querySelectorAll("form")].map((form, i) => new AnswerForm(form, parts[i].key, say));
  if (spots) offerPicking(round, spots, forms.filter((_, i) => parts[i].picks), say);
  round.addEventListener("submit", ({ target }) => {
    const finished = forms.every((form) => form.isRight);
    round.querySelector(".practice-again")?.classList.toggle("practice-main", finished);
    if (finished && forms.length > 1) forms.find(({ form }) => form === target)?.verdict.append(say("all"));
  });

  const working = findPart(round, ".practice-working", HTMLElement);
  const [solution, perform] = [findPart(round, ".practice-solution", HTMLElement), round.querySelector(".practice-perform")];
  const steps = tasks && new StepTasks(working, tasks, say);
  const buttons = perform ? [solution, perform] : [solution];
  for (const button of buttons) {
    button.addEventListener("click", () => {
      const opened = button.matches("[aria-expanded=true]") ? null : button;
      buttons.forEach((other) => other.setAttribute("aria-expanded", String(other === opened)));
      working.hidden = !opened;
      // Working appears above the button, which should stay under the reader's finger.
      const { top } = button.getBoundingClientRect();
      round.querySelectorAll(".worked").forEach((worked) => worked.toggleAttribute("hidden", opened !== solution));
      scrollBy({ top: button.getBoundingClientRect().top - top, behavior: "instant" });
      if (opened && opened === perform) steps?.start();
      else steps?.stop();
    });
  }
}

/**
 * @param {HTMLElement} practice
 * @param {number} index
 */
function showRound(practice, index) {
  const templates = practice.querySelectorAll("template");
  const round = /** @type {HTMLElement} */ (document.importNode(templates[index % templates.length].content, true).firstElementChild);
  // A preview would take these figures for ones that it has, and leave them out of the next version's templates.
  round.querySelectorAll("[data-digest]").forEach((figure) => figure.removeAttribute("data-digest"));
  practice.querySelector(".practice-round")?.remove();
  // The plain exercise has the same references to footnotes.
  for (const { id } of round.querySelectorAll("[id]")) document.getElementById(id)?.removeAttribute("id");
  practice.append(round);
  dispatchEvent(new Event("cleave-changed")); // sets its stepper up
  setUpRound(round, (id, ...values) => (practice.dataset[id] ?? "").replace(/%(\d)/g, (_, n) => String(values[n - 1])));
  round.querySelector(".practice-again")?.addEventListener("click", () => {
    showRound(practice, index + 1);
    findPart(practice, ".practice-setting", HTMLElement).focus({ preventScroll: true });
    if (practice.getBoundingClientRect().top < 0) practice.scrollIntoView();
  });
}

function setUpPractice() {
  for (const practice of document.querySelectorAll(".practice[data-sum]")) {
    practice.parentElement?.classList.toggle("practising", !practice.matches(".practice-solved"));
    if (!(practice instanceof HTMLElement) || practice.matches(".practice-on")) continue;
    practice.classList.add("practice-on");
    showRound(practice, practice.matches(".practice-solved") ? 1 : 0); // the key above answers the first
  }
}

addEventListener("DOMContentLoaded", setUpPractice);
addEventListener("cleave-changed", setUpPractice);
