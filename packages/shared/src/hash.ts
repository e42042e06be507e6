import crypto from 'node:crypto'

/** A 96-bit fingerprint. */
export const hash = (data: string | Uint8Array): string => crypto.hash('sha1', data, 'base64url').slice(0, 16)
