export const randomSeed = () => crypto.getRandomValues(new BigUint64Array(1))[0];

/** Unlike `crypto.randomUUID`, this works over plain HTTP. @param {number} bytes */
export const randomHex = (bytes) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");
