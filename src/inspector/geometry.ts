export interface Point {
  readonly x: number;
  readonly y: number;
}

/** `x` and `y` are its top left corner. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** Dagre places a box by its centre. */
export function boxOf({ x, y, width, height }: Box): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** Tenths of a pixel keep a drawing short, and the same on every machine. */
export const rounded = (value: number): number => Math.round(value * 10) / 10;

const isInside = (box: Box, { x, y }: Point): boolean =>
  x > box.x + 0.5 && x < box.x + box.width - 0.5 && y > box.y + 0.5 && y < box.y + box.height - 0.5;

const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** The part of a route from where it leaves a box. A route that never does is kept whole. */
export function clipped(route: readonly Point[], box: Box): Point[] {
  const last = route.findLastIndex((point) => isInside(box, point));
  const [inner, outer] = [route[last], route[last + 1]];
  if (!inner || !outer) return [...route];
  const shareTo = (from: number, to: number, low: number, size: number): number =>
    from === to ? 1 : ((to < from ? low : low + size) - from) / (to - from);
  const share = Math.min(
    shareTo(inner.x, outer.x, box.x, box.width),
    shareTo(inner.y, outer.y, box.y, box.height),
  );
  return [between(inner, outer, share), ...route.slice(last + 1)];
}

const pointText = ({ x, y }: Point): string => `${rounded(x)} ${rounded(y)}`;
const distance = (from: Point, to: Point): number => Math.hypot(to.x - from.x, to.y - from.y);

/** SVG path data for a route, with its corners rounded. */
export function pathData(route: readonly Point[]): string {
  const towards = (corner: Point, other: Point): string =>
    pointText(between(corner, other, Math.min(0.5, 12 / distance(corner, other))));
  const corners = route
    .slice(1, -1)
    .map(
      (corner, index) =>
        `L${towards(corner, route[index]!)}Q${pointText(corner)} ${towards(corner, route[index + 2]!)}`,
    );
  return `M${pointText(route[0]!)}${corners.join("")}L${pointText(route.at(-1)!)}`;
}

/** SVG path data for an arrowhead at the end of a route. */
export function tipData(route: readonly Point[]): string {
  const tip = route.at(-1)!;
  const from = route.findLast((point) => distance(point, tip) > 3) ?? route[0]!;
  const base = between(tip, from, 7 / distance(tip, from));
  const barb = (side: number): string =>
    pointText({ x: base.x + side * (tip.y - base.y), y: base.y - side * (tip.x - base.x) });
  return `M${pointText(tip)}L${barb(0.45)}L${barb(-0.45)}Z`;
}
