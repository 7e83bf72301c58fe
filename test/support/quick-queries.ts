// Puppeteer's `$eval` and `$$eval` send about ten messages to the browser, and more for each element.
// The page tests call them thousands of times, so these versions do the same with one message.

/** Runs in the page. As in Puppeteer, `a >>> b` finds `b` in the shadow root of `a`. */
function selectAll(selector) {
  const [outer, ...inner] = selector.split(">>>");
  return inner.reduce(
    (hosts, part) => hosts.flatMap((host) => [...(host.shadowRoot?.querySelectorAll(part) ?? [])]),
    [...document.querySelectorAll(outer)],
  );
}

/** Runs in the page. */
function firstOf(elements, selector) {
  if (elements.length === 0) throw new Error(`No element matches ${selector}`);
  return elements[0];
}

/** Gives a page the quick versions, and returns it. They take CSS selectors, with or without `>>>`. */
export function withQuickQueries(page) {
  const all = `(${selectAll})(selector)`;
  const first = `(${firstOf})(${all}, selector)`;
  const callWith =
    (found) =>
    (selector, callback, ...args) => {
      const inPage = new Function("selector", "...args", `return (${callback})(${found}, ...args)`);
      return page.evaluate(inPage, selector, ...args);
    };
  return Object.assign(page, { $eval: callWith(first), $$eval: callWith(all) });
}
