// The page's own behaviour: the theme, the table of contents and boxes that scroll.
// This runs in the head, so that neither a theme nor the controls appear late.
"use strict";

(() => {
  const root = document.documentElement;
  const themeKey = "cleave-theme";
  root.classList.add("scripted");

  /**
   * Storage throws in some private windows and for some local files.
   * @param {(storage: Storage) => void} use
   */
  function withStorage(use) {
    try {
      use(localStorage);
    } catch {
      // The choice then lasts for this page only.
    }
  }

  withStorage((storage) => {
    const theme = storage.getItem(themeKey);
    if (theme) root.dataset.theme = theme;
  });

  function toggleTheme() {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
    root.dataset.theme = theme;
    withStorage((storage) => (theme === system ? storage.removeItem(themeKey) : storage.setItem(themeKey, theme)));
  }

  /** @param {HTMLDetailsElement} contents */
  function setUpContents(contents) {
    const fitsBeside = matchMedia("(min-width: 104rem)");
    const rest = () => (contents.open = fitsBeside.matches);
    rest();
    fitsBeside.addEventListener("change", rest);
    contents.querySelector("nav")?.addEventListener("click", rest);
  }

  /** A box that scrolls must be reachable by keyboard; one that does not would be a wasted stop. */
  function markScrollingBoxes() {
    for (const box of document.querySelectorAll("pre, .table-box, .math-display")) {
      if (box.scrollWidth > box.clientWidth) box.setAttribute("tabindex", "0");
      else box.removeAttribute("tabindex");
    }
  }

  addEventListener("DOMContentLoaded", () => {
    document.querySelector("button.theme")?.addEventListener("click", toggleTheme);
    const contents = document.querySelector(".contents");
    if (contents instanceof HTMLDetailsElement) setUpContents(contents);
  });
  addEventListener("load", markScrollingBoxes);
  addEventListener("resize", markScrollingBoxes);
})();
