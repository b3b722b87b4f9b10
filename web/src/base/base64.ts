// Bytes as text.

/** One character for each byte. */
export function toCharacters(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

export function fromCharacters(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(toCharacters(bytes));
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return fromCharacters(atob(text));
}
