// Readies a loaded page for paper. The printer awaits this expression.
(async () => {
  for (const details of document.querySelectorAll("details")) {
    details.removeAttribute("name"); // of those that share a name, only one may be open
    details.open = true;
  }
  // A link to another file of the build would lead nowhere from a PDF.
  for (const link of document.querySelectorAll("a[href], area[href]")) {
    try {
      const target = new URL(link.getAttribute("href") ?? "", document.baseURI);
      if (target.origin === location.origin && (target.pathname !== location.pathname || target.search || !target.hash)) link.removeAttribute("href");
    } catch {
      link.removeAttribute("href");
    }
  }
  for (const image of document.images) {
    image.loading = "eager";
    if (!image.complete) await new Promise((settle) => ["load", "error"].forEach((event) => image.addEventListener(event, settle)));
  }
  // Faces that only the page's margins use would otherwise come too late.
  await Promise.allSettled([...document.fonts].map((face) => face.load()));
})();
