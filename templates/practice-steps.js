// Has the reader perform a figure's steps: each task is asked on the frame before its own.

/** @typedef {{step: number, all?: boolean, spots: Spot[]}} Task */
/** @typedef {(id: string, ...values: (string | number)[]) => string} Say */

class StepTasks {
  /**
   * @param {HTMLElement} working
   * @param {Task[]} tasks
   * @param {Say} say
   */
  constructor(working, tasks, say) {
    this.working = working;
    this.tasks = tasks;
    this.say = say;
    this.bar = findPart(working, ".practice-task", HTMLElement);
    this.prompts = [...this.bar.querySelectorAll(".practice-prompts p")];
    this.verdict = findPart(this.bar, ".practice-verdict", HTMLElement);
    this.spoken = findPart(this.bar, ".spoken", HTMLElement);
    this.button = findPart(this.bar, "button", HTMLButtonElement);
    this.figure = findPart(working, "figure", HTMLElement);
    const board = findPart(working, ".practice-board", HTMLElement);
    this.layer = new SpotLayer(board, say("spots"), (spot, button) => this.choose(spot, button));
    this.current = 0;
    this.firstTries = 0;
    this.slipped = false;
    /** @type {Set<Spot>} */
    this.found = new Set();
    this.button.addEventListener("click", () => (this.layer.spots.size ? this.reveal() : this.ask()));
    // The stepper's own keys would skip ahead.
    working.addEventListener("keydown", (event) => {
      if (working.matches(".performing") && event.target === this.figure) event.stopPropagation();
    }, true);
    this.stop();
  }

  start() {
    this.current = this.firstTries = 0;
    this.bar.hidden = false;
    this.working.classList.add("performing");
    this.ask();
    this.working.scrollIntoView({ block: this.working.offsetHeight < innerHeight ? "nearest" : "start" });
  }

  stop() {
    this.bar.hidden = true;
    this.showResult();
  }

  showResult() {
    this.layer.show([]);
    this.working.classList.remove("performing");
    this.showFrame(this.figure.querySelectorAll(".cv-narration p").length);
  }

  /** @param {number} frame */
  showFrame(frame) {
    this.figure.dispatchEvent(new CustomEvent("cleave-step", { detail: frame }));
  }

  /**
   * @param {string} status
   * @param {string} text
   */
  tell(status, text) {
    this.verdict.dataset.status = status;
    this.verdict.textContent = this.spoken.textContent = text;
  }

  /**
   * @param {number[]} [near] the box of the reader's last choice, if this task follows it at once
   */
  ask(near) {
    const task = this.tasks[this.current];
    this.prompts.forEach((prompt, i) => prompt.classList.toggle("current", i === this.current));
    this.button.hidden = !task;
    this.bar.style.setProperty("--done", `${(100 * this.current) / this.tasks.length}%`);
    if (!task) {
      this.showResult();
      this.tell("right", this.say("score", this.firstTries, this.tasks.length));
      return this.figure.focus({ preventScroll: true });
    }
    if (!near) {
      this.showFrame(task.step - 1);
      this.tell("", this.say("move", this.current + 1, this.tasks.length));
    }
    this.spoken.append(" ", ...copyOfContents(this.prompts[this.current]));
    this.slipped = false;
    this.found.clear();
    this.button.textContent = this.say("reveal");
    this.button.classList.remove("practice-main");
    this.layer.show(task.spots);
    this.layer.focus(near);
  }

  /**
   * @param {Spot} spot
   * @param {HTMLButtonElement} button
   */
  choose(spot, button) {
    const task = this.tasks[this.current];
    button.classList.add(spot.right ? "right" : "wrong");
    if (!spot.right) {
      this.slipped = true;
      return this.tell("wrong", this.say("retry", spot.text));
    }
    const left = task.spots.filter(({ right }) => right).length - this.found.add(spot).size;
    if (task.all && left) return this.tell("right", this.say("more", left));
    if (!this.slipped) this.firstTries++;
    this.tell("right", this.say("right"));
    this.advance(spot.box);
  }

  reveal() {
    const right = this.tasks[this.current].spots.filter((spot) => spot.right);
    this.tell("", this.say("shown", right.map(({ text }) => text).join(", ")));
    this.advance(right[0].box);
  }

  /**
   * Shows the step just performed, and waits unless the next task is asked on that very frame.
   * @param {number[]} chosen
   */
  advance(chosen) {
    const { step } = this.tasks[this.current++];
    this.showFrame(step);
    if (this.tasks[this.current]?.step === step + 1) return this.ask(chosen);
    this.layer.show([]);
    this.button.textContent = this.say("onward");
    this.button.classList.add("practice-main");
    this.button.focus({ preventScroll: true });
  }
}
