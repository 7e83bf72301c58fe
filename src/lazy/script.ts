// dist/lazy.js, which loads dist/falling-blocks.js from beside itself.
import { loadWhenNeeded } from "./when-needed.ts";

interface TrustedTypes {
  createPolicy(name: string, rules: Policy): Policy;
}
interface Policy {
  createScriptURL(address: string): string;
}

// There is no `currentScript` when the tag has type="module".
const { src, nonce } = (document.currentScript ??
  document.querySelector('[src*="lazy.js"]')) as HTMLScriptElement;

/** A page that requires Trusted Types takes a script's address only from a policy. */
function gameAddress(): string {
  const rules = { createScriptURL: () => new URL("falling-blocks.js", src).href };
  const trustedTypes = (globalThis as { trustedTypes?: TrustedTypes }).trustedTypes;
  return (trustedTypes?.createPolicy("falling-blocks", rules) ?? rules).createScriptURL("");
}

/** Uses a classic script, because `import()` doesn't work in a page that is opened from disk. */
function loadScript(): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = gameAddress();
    script.nonce = nonce;
    script.onload = resolve;
    script.onerror = () => reject(new Error(`Couldn't load ${script.src}`));
    document.head.append(script);
  });
}

loadWhenNeeded(loadScript);
