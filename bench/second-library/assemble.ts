/** Fetches the second benchmark library from npm, running none of its code: tsx bench/second-library/assemble.ts <new folder> */
import { assembleLibrary } from '../npm-library.ts'
import sources from './sources.json' with { type: 'json' }

const library = process.argv[2]
if (!library) throw new Error('Name the folder to write the library to.')

assembleLibrary('second', sources, library)
