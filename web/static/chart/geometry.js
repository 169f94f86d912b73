// Plane geometry for drawing and for fingers. Nothing here decides a ruling.

/** @import { Point, Pose } from "../lib/types.js" */
/** @typedef {{west: number, south: number, east: number, north: number}} Bounds */

/** @param {number} degrees */
export const radians = (degrees) => (degrees * Math.PI) / 180;

/** @param {number} degrees */
export const wrapped = (degrees) => ((degrees % 360) + 360) % 360;

/**
 * @param {Pose} pose
 * @returns {Point}
 */
export const centreOf = (pose) => [pose.x_mm, pose.y_mm];

/**
 * @param {Point} a
 * @param {Point} b
 */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * Whether two poses are too near for a drawing to tell apart.
 * @param {Pose} a
 * @param {Pose} b
 */
export function looksSame(a, b) {
  return (
    distance(centreOf(a), centreOf(b)) < 4 && Math.abs(wrapped(a.heading_deg - b.heading_deg + 180) - 180) < 4
  );
}

/**
 * Degrees clockwise from north.
 * @param {Point} from
 * @param {Point} to
 */
export const bearing = (from, to) => wrapped((Math.atan2(to[0] - from[0], to[1] - from[1]) * 180) / Math.PI);

/**
 * @param {Point} from
 * @param {number} degrees
 * @param {number} length
 * @returns {Point}
 */
export function towards([x, y], degrees, length) {
  return [x + length * Math.sin(radians(degrees)), y + length * Math.cos(radians(degrees))];
}

/**
 * An outline in a piece's own frame, as it lies on the mat.
 * @param {Point[]} outline
 * @param {Pose} pose
 */
export function placed(outline, pose) {
  const ahead = (/** @type {number} */ forward) => towards(centreOf(pose), pose.heading_deg, forward);
  return outline.map(([starboard, forward]) => towards(ahead(forward), pose.heading_deg + 90, starboard));
}

/**
 * @param {Point[]} points
 * @returns {Bounds}
 */
export function boundsOf(points) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return { west: Math.min(...xs), south: Math.min(...ys), east: Math.max(...xs), north: Math.max(...ys) };
}

/**
 * @param {Point[]} points
 * @returns {Point}
 */
export function middleOf(points) {
  const { west, south, east, north } = boundsOf(points);
  return [(west + east) / 2, (south + north) / 2];
}

/**
 * @param {Point[]} outline
 * @param {Point} point
 */
export function contains(outline, [x, y]) {
  return outline.reduce((inside, [x1, y1], index) => {
    const [x2, y2] = outline[(index + 1) % outline.length];
    return inside !== (y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1));
  }, false);
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} measure
 * @param {number} limit
 * @returns {Item | undefined} The item that measures least, unless that is over the limit.
 */
export function least(items, measure, limit = Infinity) {
  const sizes = items.map(measure);
  const smallest = Math.min(...sizes);
  return smallest <= limit ? items[sizes.indexOf(smallest)] : undefined;
}

/** @param {Point[]} points */
export const linePath = (points) => `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

/** @param {Point[]} points */
export const ringPath = (points) => `${linePath(points)}Z`;
