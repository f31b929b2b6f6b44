// Cards as the protocol writes them: "7H", "TS", "XX" for a joker, and "XX=7H" for one on the table.

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
export const JOKER = "XX";

/** The card that a joker on the table stands for. Any other card is itself. @param {string} card */
export const playedAs = (card) => card.slice(-2);
