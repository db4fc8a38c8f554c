// Readies a loaded page for a PDF, before its own print.js fits it to the paper. The printer awaits this expression.
(async () => {
  /**
   * A link to another file of the build would lead nowhere from a PDF.
   * @param {string} address
   */
  function worksInPDF(address) {
    try {
      const target = new URL(address, document.baseURI);
      const inThisPage = target.pathname === location.pathname && !target.search && !!target.hash;
      return target.origin !== location.origin || inThisPage;
    } catch {
      return false;
    }
  }

  /**
   * Prints the name and address of something that paper cannot show.
   * @param {Element} element
   */
  function describe(element) {
    const source = element.querySelector("source")?.getAttribute("src");
    const address = element.getAttribute("src") ?? element.getAttribute("data") ?? source ?? "";
    const name = element.getAttribute("alt") ?? element.getAttribute("title") ?? "";
    const note = document.createElement("a");
    note.className = "not-printed";
    note.textContent = `${name} ${address.startsWith("data:") ? "" : address}`.trim();
    note.href = element.closest("a")?.href ?? address;
    element.replaceWith(note);
  }

  const images = [...document.images];
  for (const image of images) image.loading = "eager";
  for (const image of images) {
    if (!image.complete) await new Promise((settle) => ["load", "error"].forEach((event) => image.addEventListener(event, settle)));
    if (!image.naturalWidth) await image.decode().catch(() => describe(image));
  }
  document.querySelectorAll("iframe[src], video:not([poster]), audio").forEach(describe);
  for (const link of document.querySelectorAll("a[href], area[href]")) {
    const address = link.getAttribute("href") ?? "";
    if (address.startsWith("data:") || !worksInPDF(address)) link.removeAttribute("href");
  }
  // Faces that only the page's margins or its closed parts use would otherwise come too late.
  await Promise.allSettled([...document.fonts].map((face) => face.load()));
})();
