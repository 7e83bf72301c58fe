// Where things go from top to bottom: states in the order of their definition, and each arrow's
// label next to its source.
import type { AnyStateNode } from "xstate";
import { isFolded } from "./brief.ts";
import { type Arrow, childrenOf, hasChildren, statesIn, touches } from "./graph.ts";
import { arrowLabel, lengthOf, type Line, stateLabel } from "./labels.ts";
import { titleOf } from "./names.ts";
import { broken, columnsOf } from "./text.ts";

// Text is monospaced, so it is measured without a browser. styles.ts has the font sizes.
export const LINE = 13;
const TITLE = 23;
/** What each further line of a long name adds. */
export const TITLE_LINE = 15;
export const PADDING = 7;
const CHARACTER = 6.7;
const TITLE_CHARACTER = 8;
/** The stretch of an arrow on either side of its label. */
const STEM = 8;

/** How a chart trades height for width. */
export interface Format {
  /** How many characters go on a line: of an arrow, of a state, and of a state with children. */
  readonly arrow: number;
  readonly leaf: number;
  readonly parent: number;
  /** On how many levels the labels in a crowded gap take turns. */
  readonly tiers: number;
  /** Whether a state's inner transitions are written beside its name, or under it. */
  readonly text: "beside" | "under";
}

/** Some lines of text, and the room that they take. */
export interface Text {
  readonly lines: readonly Line[];
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A state's name and inner transitions, in its top left corner. */
export interface Head extends Text {
  /** The lines of its name. */
  readonly title: readonly string[];
  /** Where the inner transitions start, measured from that corner. */
  readonly indent: readonly [x: number, y: number];
}

/** A state's head, and the height at which it ends. */
export interface Row {
  readonly head: Head;
  readonly bottom: number;
}

export interface Rows {
  readonly height: number;
  readonly states: ReadonlyMap<AnyStateNode, Row>;
  readonly labels: ReadonlyMap<Arrow, Text>;
}

const widthOf = (lines: readonly Line[]): number => Math.max(0, ...lines.map(lengthOf)) * CHARACTER;

function headOf(state: AnyStateNode, y: number, format: Format): Head {
  const columns = hasChildren(state) ? format.parent : format.leaf;
  const lines = stateLabel(state, columns);
  const title = broken(titleOf(state) + (isFolded(state) ? " …" : ""), columns);
  const titleWidth = (Math.max(...title.map(columnsOf)) + 1.5) * TITLE_CHARACTER;
  const titleHeight = TITLE + (title.length - 1) * TITLE_LINE;
  const [left, top] = format.text === "beside" ? [titleWidth + 4, 7] : [0, titleHeight - 1];
  const width = Math.max(left + widthOf(lines), titleWidth) + 2 * PADDING;
  const height = Math.max(top + lines.length * LINE + 4, titleHeight + 1);
  return { title, lines, y, width, height, indent: [PADDING + left, top] };
}

/** Whether there is room for two states side by side. */
export type CanShareRow = (a: AnyStateNode, b: AnyStateNode) => boolean;

/** Siblings in rows. A plain state moves up beside another, if no arrow holds it down. */
function levelsOf(
  siblings: readonly AnyStateNode[],
  arrows: readonly Arrow[],
  canShareRow: CanShareRow,
): AnyStateNode[][] {
  const levels: AnyStateNode[][] = [];
  for (const state of siblings) {
    const own = arrows.filter((arrow) => touches(arrow, state));
    const isJoined = (other: AnyStateNode): boolean => own.some((arrow) => touches(arrow, other));
    const lastJoined = levels.findLastIndex((level) => level.some(isJoined));
    const next = lastJoined < 0 ? undefined : levels[lastJoined + 1];
    const fitsBeside = (other: AnyStateNode): boolean =>
      !hasChildren(state) && !hasChildren(other) && canShareRow(state, other);
    if (next?.every(fitsBeside)) next.push(state);
    else levels.push([state]);
  }
  return levels;
}

/** Stacks some states, and all that they hold. `arrows` are in the order of their lanes. */
export function rowsOf(
  outermost: AnyStateNode[],
  arrows: readonly Arrow[],
  format: Format,
  canShareRow: CanShareRow,
): Rows {
  const states = new Map<AnyStateNode, Row>();
  const labels = new Map<Arrow, Text>();
  const inOrder = outermost.flatMap((state) => [state, ...statesIn(state)]);
  const downward = new Set(
    arrows.filter(({ source, target }) => inOrder.indexOf(source) < inOrder.indexOf(target)),
  );

  /** Places the labels in the gap between two rows, and returns the height at which it ends. */
  function addLabels(top: number, above: AnyStateNode[], below: AnyStateNode[]): number {
    const leaving = arrows.filter((arrow) =>
      (downward.has(arrow) ? above : below).includes(arrow.source),
    );
    const tiers = leaving.length > 2 ? format.tiers : 1;
    let y = top + STEM;
    for (let tier = 0; tier < tiers; tier++) {
      const level = leaving.filter((_, index) => index % tiers === tier);
      const texts = level.map(({ transitions }) => arrowLabel(transitions, format.arrow));
      const heights = texts.map((lines) => lines.length * LINE + 2);
      const tallest = Math.max(0, ...heights);
      texts.forEach((lines, index) => {
        const size = { width: widthOf(lines), height: heights[index]! };
        labels.set(level[index]!, { lines, y: y + (tallest - size.height) / 2, ...size });
      });
      y += tallest;
    }
    return leaving.length > 0 || (above.length > 0 && below.length > 0) ? y + STEM : top + PADDING;
  }

  function addState(state: AnyStateNode, top: number): number {
    const head = headOf(state, top, format);
    const headEnd = top + head.height;
    // A bare name leaves room beside it for the first labels.
    const labelTop = head.lines.length > 0 ? headEnd : top;
    const children = childrenOf(state);
    const bottom = children.length > 0 ? addStates(children, labelTop, headEnd) : headEnd;
    states.set(state, { head, bottom });
    return bottom;
  }

  /** A history state is small enough to stand among the labels above it, unless one is its own. */
  function fitsAmongLabels(state: AnyStateNode): boolean {
    const arriving = arrows.filter(({ target }) => target === state);
    const isFromAbove = arriving.some((arrow) => downward.has(arrow));
    return state.type === "history" && arriving.length > 0 && !isFromAbove;
  }

  function addStates(siblings: readonly AnyStateNode[], labelTop: number, top: number): number {
    let y = labelTop;
    let above: AnyStateNode[] = [];
    for (const level of levelsOf(siblings, arrows, canShareRow)) {
      const gapEnd = Math.max(top, addLabels(y, above, level));
      const isAside = above.length > 0 && level.every(fitsAmongLabels);
      const rowTop = isAside ? Math.max(y + STEM, gapEnd - TITLE - STEM) : gapEnd;
      y = Math.max(...level.map((state) => addState(state, rowTop)));
      above = level;
    }
    return addLabels(y, above, []);
  }

  return { height: addStates(outermost, 0, 0), states, labels };
}
