// Turns each set of tabs, which the page lists one under another, into a row of buttons and one panel at a time.

/** @param {Element} set */
function setUpTabs(set) {
  const panels = [...set.querySelectorAll(":scope > .tab")];
  if (!panels.length) return; // an author's own use of the class
  const chosen = set.querySelector(":scope > [role=tabpanel]:not([hidden])") ?? set.querySelector(":scope > [data-chosen]") ?? panels[0];
  const buttons = panels.map((panel, i) => {
    const title = panel.firstElementChild ?? panel;
    const button = make("button", { type: "button", role: "tab" }, ...copyOfContents(title));
    panel.setAttribute("role", "tabpanel");
    panel.setAttribute("aria-label", title.textContent ?? "");
    button.addEventListener("click", () => openTab(panel));
    button.addEventListener("keydown", (event) => {
      const next = { ArrowLeft: i - 1, ArrowRight: (i + 1) % panels.length, Home: 0, End: -1 }[event.key];
      if (next === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      buttons.at(next)?.focus();
      buttons.at(next)?.click();
    });
    return button;
  });
  set.querySelector(":scope > .tab-list")?.remove(); // the preview may have changed the tabs
  set.prepend(make("div", { class: "tab-list", role: "tablist" }, ...buttons));
  showTab(chosen);
}

/** @param {Element} panel */
function showTab(panel) {
  const set = /** @type {Element} */ (panel.parentElement);
  const buttons = set.querySelectorAll(":scope > .tab-list > button");
  set.querySelectorAll(":scope > .tab").forEach((other, i) => {
    if (other === panel) other.removeAttribute("hidden");
    else other.setAttribute("hidden", "until-found");
    buttons[i].setAttribute("aria-selected", String(other === panel));
    buttons[i].setAttribute("tabindex", other === panel ? "0" : "-1");
  });
}

/** @param {Element} panel */
function openTab(panel) {
  showTab(panel);
  dispatchEvent(new Event("resize")); // what was hidden has not been measured
}

function followLinkIntoTab() {
  const { element } = placeAt(location.hash);
  if (!element?.closest(".tab[hidden]")) return;
  reveal(element);
  element.scrollIntoView();
}

for (const event of ["DOMContentLoaded", "cleave-changed"]) {
  addEventListener(event, () => document.querySelectorAll(".tabs").forEach(setUpTabs));
}
addEventListener("DOMContentLoaded", followLinkIntoTab);
addEventListener("hashchange", followLinkIntoTab);
addEventListener("beforematch", ({ target }) => target instanceof Element && target.matches(".tabs > .tab") && openTab(target), true);
