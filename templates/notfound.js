// A host serves this page at any depth. Unless its links have a base, the nearest folder with a
// 404.html is the site's top.

(async () => {
  if (document.querySelector("base") || !location.protocol.startsWith("http")) return;
  for (let folder = new URL(".", location.href); ; folder = new URL("..", folder)) {
    const answer = await fetch(new URL("404.html", folder), { method: "HEAD" }).catch(() => undefined);
    if (answer?.ok) return document.head.prepend(Object.assign(document.createElement("base"), { href: folder.href }));
    if (folder.pathname === "/") return;
  }
})();
