/** Under this key in the session-start index of a machine. */
export const META_KEY = 'meta'

export interface IndexMeta {
  /** The sources most likely to change, with their stamps: few enough to check at every session start. */
  watched: [path: string, stamp: string][]
}
