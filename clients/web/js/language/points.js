// Scores as figures, with a true minus sign.

import { leftToRight } from "./lists.js";

/** @param {number} points */
export const figure = (points) => (points < 0 ? leftToRight(`−${-points}`) : `${points}`);

/** @param {number} points */
export const gain = (points) => leftToRight(`+${points}`);

/** A gain has its sign too. @param {number} points */
export const signed = (points) => (points > 0 ? gain(points) : figure(points));
