/** Of OWASP's equally strong settings for scrypt, the one that takes 32 MB, which a small NAS can spare. */
export const COST = { N: 2 ** 15, r: 8, p: 3 }
