import * as Type from '@sinclair/typebox'

/** Input properties that several operations share. */

export const library = Type.Optional(
  Type.String({ description: 'Read this library folder instead of what is installed.' }),
)

/** For the commands that always work on a library. */
export const ownLibrary = Type.Optional(Type.String({ description: 'The library (default: the project).' }))
