import type { Files } from './files.ts'

/**
 * The host writes at most 4 MiB at once and cannot append. So the in-process module stores a larger file of ours in
 * pieces, and under the file's own name a short list of them, which it writes last.
 */

const LIST_OPENING = 'skill-graph pieces '
export const LONGEST_LIST = 1024

export const PIECE_NAME = /\.\d{12}$/

/** Twelve digits, which no backup of a user's ends in. */
export const newEnding = (): string => (1e11 + Math.floor(Math.random() * 9e11)).toFixed()

/** `endings` are digits, which follow the file's name and a dot. */
export const pieceList = (endings: string[]): string => LIST_OPENING + endings.join(' ')

/** The paths of a file's pieces, given the file's bytes. Nothing for an ordinary file. */
export function piecesOf(path: string, bytes: Uint8Array): string[] | undefined {
  const text = bytes.length < LONGEST_LIST ? new TextDecoder().decode(bytes) : ''
  return text.startsWith(LIST_OPENING) ? text.match(/\d+/g)?.map((ending) => `${path}.${ending}`) : undefined
}

/** A missing piece leaves the result short, so that it reads as damaged. */
export function joined(pieces: (Uint8Array | undefined)[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + (piece?.length ?? 0), 0))
  let at = 0
  for (const piece of pieces) {
    if (piece) whole.set(piece, at)
    at += piece?.length ?? 0
  }
  return whole
}

/** As `Files.read`, for a file of the state folder, whichever runtime wrote it. */
export function storedAt(files: Pick<Files, 'read'>, path: string, limit: number): Uint8Array | undefined {
  const bytes = files.read(path, limit)
  const pieces = bytes && piecesOf(path, bytes)
  return pieces ? joined(pieces.map((piece) => files.read(piece, limit))) : bytes
}
