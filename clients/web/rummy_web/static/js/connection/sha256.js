// SHA-256, because browsers withhold crypto.subtle from pages served over plain HTTP.

/** @type {number[]} */
const primes = [];
for (let number = 2; primes.length < 64; number++) {
	if (primes.every((prime) => number % prime)) primes.push(number);
}
const fraction = (/** @type {number} */ root) => ((root % 1) * 2 ** 32) >>> 0;
const START = primes.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = primes.map((prime) => fraction(Math.cbrt(prime)));

/** @param {number} word @param {number} by */
const turn = (word, by) => (word >>> by) | (word << (32 - by));

/** @param {number[]} words @returns {number[]} Their bytes, big end first. */
export const toBytes = (words) => words.flatMap((word) => [24, 16, 8, 0].map((by) => (word >>> by) & 255));

/** @param {number[]} bytes @returns {number[]} Eight 32-bit words. */
export function sha256(bytes) {
	const zeros = Array((119 - (bytes.length % 64)) % 64).fill(0);
	const padded = [...bytes, 128, ...zeros, ...toBytes([0, bytes.length * 8])];
	const data = new DataView(Uint8Array.from(padded).buffer);
	let hash = START;
	for (let block = 0; block < padded.length; block += 64) {
		/** @type {number[]} */
		const w = [];
		const mixed = ROUNDS.reduce(([a, b, c, d, e, f, g, h], constant, i) => {
			const [x, y] = [w[i - 15], w[i - 2]];
			const stirred = (turn(x, 7) ^ turn(x, 18) ^ (x >>> 3)) + (turn(y, 17) ^ turn(y, 19) ^ (y >>> 10));
			w[i] = i < 16 ? data.getUint32(block + 4 * i) : (w[i - 16] + w[i - 7] + stirred) | 0;
			const first = h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) + constant + w[i];
			const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
			return [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
		}, hash);
		hash = hash.map((word, i) => (word + mixed[i]) >>> 0);
	}
	return hash;
}
