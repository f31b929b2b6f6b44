// Cards in words: short for the eye, and in full for a screen reader.

import { JOKER, playedAs } from "../shared/deck.js";
import { byCard, format } from "./language.js";
import { leftToRight, listToSpeak } from "./lists.js";

/** @type {Record<string, {index: string, name: string}>} */
const LETTERED_RANKS = {
	A: { index: "card-index-ace", name: "card-rank-ace" },
	J: { index: "card-index-jack", name: "card-rank-jack" },
	Q: { index: "card-index-queen", name: "card-rank-queen" },
	K: { index: "card-index-king", name: "card-rank-king" },
};

/** @type {Record<string, {symbol: string, name: string}>} */
const SUITS = {
	C: { symbol: "♣", name: "card-of-clubs" },
	D: { symbol: "♦", name: "card-of-diamonds" },
	H: { symbol: "♥", name: "card-of-hearts" },
	S: { symbol: "♠", name: "card-of-spades" },
};

/** Keeps a phone from turning a suit into an emoji. */
const AS_TEXT = "\uFE0E";

/** What is printed in a card's corner. @param {string} rank */
export function cornerIndex(rank) {
	if (rank in LETTERED_RANKS) return format(LETTERED_RANKS[rank].index);
	return rank === "T" ? "10" : rank;
}

/** As in "10♠ 7♥". @param {string[]} cards */
export const written = (...cards) => leftToRight(...cards.map((card) => named(card, writeNatural)));

/** As in "10 of spades, 7 of hearts". @param {string[]} cards */
export const spoken = (...cards) => listToSpeak(cards.map(spokenCard));

const spokenCard = byCard((card) => named(card, speakNatural));

/** @param {string} card @param {(card: string) => string} nameNatural */
function named(card, nameNatural) {
	if (card === JOKER) return format("card-joker");
	const natural = nameNatural(playedAs(card));
	return card.startsWith(JOKER) ? format("card-joker-as", { card: natural }) : natural;
}

/** @param {string} card */
function writeNatural(card) {
	const [rank, suit] = card;
	return cornerIndex(rank) + SUITS[suit].symbol + AS_TEXT;
}

/** @param {string} card */
function speakNatural(card) {
	const [rank, suit] = card;
	const rankName = rank in LETTERED_RANKS ? format(LETTERED_RANKS[rank].name) : cornerIndex(rank);
	return format(SUITS[suit].name, { rank: rankName });
}
