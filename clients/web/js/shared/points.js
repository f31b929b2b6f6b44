// Scores as figures, with a true minus sign.

/** @param {number} points */
export const figure = (points) => (points < 0 ? `−${-points}` : `${points}`);

/** A gain has its sign too. @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : figure(points));
