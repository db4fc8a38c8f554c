// Keeps the reader's place in the link to the other language: a figure and its step, or a heading.
// Headings have other ids there, so #the-idea:2/7 also says that this is the second of seven.

(() => {
  const headings = () => [...document.querySelectorAll("main :is(h2, h3)[id]")];

  /** @param {Element | null | undefined} place */
  function keep(place) {
    const link = document.querySelector(".bar a[hreflang]");
    if (!place || !(link instanceof HTMLAnchorElement)) return;
    const all = headings();
    const step = place.matches("figure.cv-steps") ? `:${place.querySelector("input")?.value}` : "";
    link.hash = place.id + (all.includes(place) ? `:${all.indexOf(place) + 1}/${all.length}` : step);
  }

  const keepAddress = () => keep(placeAt(location.hash).element);

  /** The link is at the top of the page, so the place is where the reader last stayed for a while. */
  function keepResting() {
    const addressed = placeAt(location.hash).element;
    const box = addressed?.getBoundingClientRect();
    if (box && box.bottom > 0 && box.top < innerHeight) keep(addressed);
    else if (scrollY > innerHeight / 2) keep(headings().filter((heading) => heading.getBoundingClientRect().top < innerHeight / 2).at(-1));
  }

  function arrive() {
    const [, number, count] = location.hash.match(/:(\d+)\/(\d+)$/) ?? [];
    const all = headings();
    const heading = count && (placeAt(location.hash).element ?? (all.length === Number(count) && all[Number(number) - 1]));
    if (heading) location.replace(new URL(`#${heading.id}`, location.href));
    keepAddress();
  }

  let timer = 0;
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(keepResting, 1500);
  });
  addEventListener("DOMContentLoaded", arrive);
  addEventListener("hashchange", keepAddress);
  addEventListener("cleave-address", keepAddress);
})();
