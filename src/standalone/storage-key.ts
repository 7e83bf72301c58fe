import { hashText } from "../engine/random.ts";
import { Store } from "../shared/store.ts";

/**
 * The attribute that keeps this file's game, or none where storage is blocked: nobody asked for a
 * save, so nobody is warned. The key comes from the file's place and its contents, because all
 * files on a disk may share one storage. It is part of the stored format.
 */
export function defaultStorageKey(contents: string): { "storage-key"?: string } {
  const hashes = [location.pathname, contents].map((text) => hashText(text).toString(36));
  const key = `page-${hashes.join("-")}`;
  let isBlocked = false;
  const store = new Store(
    () => localStorage,
    () => (isBlocked = true),
  );
  store.text(key);
  return isBlocked ? {} : { "storage-key": key };
}
