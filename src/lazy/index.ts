// The entry `falling-blocks/lazy`. A bundler puts the game in a chunk of its own.
import { loadWhenNeeded } from "./when-needed.ts";

loadWhenNeeded(() => import("../element/index.ts"));
