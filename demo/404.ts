// A server sends this page for any missing address, so its links must look for the site's folder.
import "falling-blocks";
import "falling-blocks/coach";
import { find } from "./site/dom.ts";

/** The nearest folder of an address that has the site in it, or else the server's root. */
async function siteFolder(folder: URL): Promise<URL> {
  if (folder.pathname === "/") return folder;
  const response = await fetch(new URL("falling-blocks.html", folder), { method: "HEAD" });
  // Chromium reports a request as failed unless its body is read, empty as that is.
  await response.text();
  return response.ok ? folder : siteFolder(new URL("..", folder));
}

const base = find<HTMLBaseElement>("base");
const here = new URL(".", location.href);
// A page that is opened from disk can't fetch, and is where it belongs.
if (here.protocol === "file:") base.href = here.href;
else void siteFolder(here).then(({ href }) => (base.href = href));
