// What other keyboards make of Latin letters and digits.

const ARABIC_DIGIT = /[\u0660-\u0669\u06f0-\u06f9]/g;

/** A Chinese keyboard may give wide letters, and an Arabic one its own digits. @param {string} typed */
export const westernised = (typed) =>
	typed.normalize("NFKC").replace(ARABIC_DIGIT, (digit) => `${digit.charCodeAt(0) % 16}`);
