// SHA-256, because browsers withhold crypto.subtle from pages served over plain HTTP.
// The steps and the one-letter names are those of FIPS 180-4.

const BLOCK_BYTES = 64;
const PRIMES = firstPrimes(64);
const INITIAL_HASH = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));

/** @param {number[]} bytes @returns {number[]} Eight 32-bit words. */
export function sha256(bytes) {
	const message = padded(bytes);
	let hash = INITIAL_HASH;
	for (let start = 0; start < message.byteLength; start += BLOCK_BYTES) {
		hash = compress(hash, schedule(message, start));
	}
	return hash;
}

/** @param {number[]} words @returns {number[]} Their bytes, big end first. */
export function toBytes(words) {
	return words.flatMap((word) => [word >>> 24, (word >>> 16) & 255, (word >>> 8) & 255, word & 255]);
}

/** @param {string} hex @returns {number[]} */
export function fromHex(hex) {
	const pairs = hex.match(/../g) ?? [];
	return pairs.map((pair) => parseInt(pair, 16));
}

/** The bytes, a one bit, zeros, and their length in bits, in whole blocks. @param {number[]} bytes */
function padded(bytes) {
	const blocks = Math.ceil((bytes.length + 1 + 8) / BLOCK_BYTES);
	const whole = new Uint8Array(blocks * BLOCK_BYTES);
	whole.set([...bytes, 0x80]);
	whole.set(toBytes([bytes.length * 8]), whole.length - 4);
	return new DataView(whole.buffer);
}

/** A word for each round, from one block. @param {DataView} message @param {number} start */
function schedule(message, start) {
	const words = Array.from({ length: 16 }, (_, index) => message.getUint32(start + 4 * index));
	for (let round = 16; round < ROUND_CONSTANTS.length; round++) {
		const early = words[round - 15];
		const late = words[round - 2];
		const sigma0 = rotated(early, 7) ^ rotated(early, 18) ^ (early >>> 3);
		const sigma1 = rotated(late, 17) ^ rotated(late, 19) ^ (late >>> 10);
		words.push((words[round - 16] + sigma0 + words[round - 7] + sigma1) | 0);
	}
	return words;
}

/** @param {number[]} hash @param {number[]} words */
function compress(hash, words) {
	let state = hash;
	for (const [round, constant] of ROUND_CONSTANTS.entries()) {
		const [a, b, c, d, e, f, g, h] = state;
		const sum0 = rotated(a, 2) ^ rotated(a, 13) ^ rotated(a, 22);
		const sum1 = rotated(e, 6) ^ rotated(e, 11) ^ rotated(e, 25);
		const choice = (e & f) ^ (~e & g);
		const majority = (a & b) ^ (a & c) ^ (b & c);
		const mixed = h + sum1 + choice + constant + words[round];
		state = [(mixed + sum0 + majority) | 0, a, b, c, (d + mixed) | 0, e, f, g];
	}
	return hash.map((word, index) => (word + state[index]) >>> 0);
}

/** @param {number} word @param {number} bits */
function rotated(word, bits) {
	return (word >>> bits) | (word << (32 - bits));
}

/** @param {number} count */
function firstPrimes(count) {
	/** @type {number[]} */
	const primes = [];
	for (let number = 2; primes.length < count; number++) {
		if (primes.every((prime) => number % prime !== 0)) primes.push(number);
	}
	return primes;
}

/** The first 32 bits after the point. @param {number} root */
function fractionBits(root) {
	return ((root % 1) * 2 ** 32) >>> 0;
}
