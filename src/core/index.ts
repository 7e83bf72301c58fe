// The entry `falling-blocks/core`: the element without saved games, replays and machines of one's own.
import { FallingBlocks } from "../element/element.ts";
import { defineElement } from "../shared/dom.ts";

export { FallingBlocks };
// Types add nothing to a bundle, so these are the full entry's.
export type {
  Action,
  Cell,
  Clock,
  Command,
  FallingBlocksEventMap,
  Keys,
  KeysInput,
  Letter,
  Outcome,
  Recording,
  RuleName,
  Settings,
  Setup,
  State,
  Status,
  Strings,
} from "../element/index.ts";

defineElement("falling-blocks", FallingBlocks);
