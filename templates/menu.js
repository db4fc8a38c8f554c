// The list of a site's pages, as a panel. Without a script, its link leads to the same list as a page.

(() => {
  /** @typedef {{title: string, address?: string, items?: Item[]}} Item */

  /**
   * @param {Item} item
   * @param {string | undefined} page
   * @returns {boolean}
   */
  const holds = (item, page) => item.address === page || (item.items ?? []).some((inner) => holds(inner, page));

  /**
   * @param {Item[]} items
   * @param {ReturnType<typeof siteFacts>} site
   * @returns {HTMLOListElement}
   */
  function list(items, site) {
    const rows = make("ol", {});
    for (const item of items) rows.append(make("li", {}, item.items ? folder(item, site) : link(item, site)));
    return rows;
  }

  /**
   * @param {Item} item
   * @param {ReturnType<typeof siteFacts>} site
   */
  function link(item, site) {
    const anchor = make("a", { href: new URL(item.address ?? "", site.root).href }, item.title);
    if (item.address === site.page) anchor.setAttribute("aria-current", "page");
    return anchor;
  }

  /**
   * A folder's index is its first row, since a summary cannot be a link as well.
   * @param {Item} item
   * @param {ReturnType<typeof siteFacts>} site
   */
  function folder(item, site) {
    const index = item.address ? [{ title: site.overview, address: item.address }] : [];
    const details = make("details", {}, make("summary", {}, item.title), list([...index, ...(item.items ?? [])], site));
    details.open = holds(item, site.page);
    return details;
  }

  /** @param {HTMLAnchorElement} opener */
  async function open(opener) {
    /** @type {{items: Item[], font: string} | void} */
    const menu = await loadData(opener.dataset.menu ?? "", true).catch(() => location.assign(opener.href));
    if (!menu || document.querySelector(".panel")) return;
    const pages = make("nav", { class: "pages", "aria-label": opener.title }, list(menu.items, siteFacts()));
    const panel = openPanel("menu", opener.title, make("a", { href: opener.href }, opener.title), pages);
    useFont(panel, menu.font);
    const current = panel.querySelector("[aria-current]");
    if (current instanceof HTMLElement) current.focus();
  }

  addEventListener("click", (event) => {
    const opener = targetWithin(event, "a.menu");
    if (!(opener instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open(opener);
  });
})();
