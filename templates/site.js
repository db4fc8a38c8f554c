// What the menu and the search box share. Their data is loaded only when they are first opened.

/** The site's facts stand on the link that opens its menu. */
function siteFacts() {
  const link = document.querySelector("a.menu");
  const data = link instanceof HTMLElement ? link.dataset : {};
  return { root: new URL(data.root ?? "./", location.href), page: data.page, close: data.close ?? "", overview: data.overview ?? "" };
}

/**
 * Data comes as a script, since a page opened from a disk may fetch nothing else.
 * @param {string} address
 * @param {boolean} changes whether another file may take its name, so that a kept copy will not do
 * @returns {Promise<any>}
 */
function loadData(address, changes) {
  return new Promise((resolve, reject) => {
    const fresh = changes && location.protocol !== "file:" ? `?${Date.now().toString(36)}` : "";
    const script = Object.assign(make("script", { src: address + fresh, charset: "utf-8" }), { cleave: undefined });
    script.onload = script.onerror = () => {
      script.remove();
      if (script.cleave) resolve(script.cleave);
      else reject(new Error(`cannot load ${address}`));
    };
    document.head.append(script);
  });
}

/**
 * Opens a panel over the page. Closing it removes it.
 * @param {string} name
 * @param {string} label
 * @param {HTMLElement} head
 * @param {Node[]} body
 */
function openPanel(name, label, head, ...body) {
  const close = make("button", { type: "button", class: "close", "aria-label": siteFacts().close });
  close.innerHTML = '<svg viewBox="0 0 20 20" aria-hidden="true"><path d="M5 5l10 10M15 5L5 15"/></svg>';
  const panel = make("dialog", { class: `panel ${name}-panel`, "aria-label": label },
    make("div", { class: "panel-head" }, head, close), make("div", { class: "panel-body" }, ...body));
  panel.addEventListener("click", (event) => (event.target === panel || targetWithin(event, "a, .close")) && panel.close());
  panel.addEventListener("close", () => panel.remove());
  document.body.append(panel);
  panel.showModal();
  return panel;
}

/**
 * @param {HTMLElement} panel
 * @param {string} font its path in the site, or "" if the panel needs none
 */
function useFont(panel, font) {
  if (!font) return;
  const family = font.replace(/\W/g, "-");
  if (![...document.fonts].some((face) => face.family === family)) {
    document.fonts.add(new FontFace(family, `url("${new URL(font, siteFacts().root)}")`, { display: "swap" }));
  }
  panel.style.setProperty("--panel-font", family);
}
