import { findTranscripts } from '../claude/transcripts/files.ts'
import { mine } from '../features/usage/mine.ts'
import { contextOperations } from './context.ts'

export const operations = contextOperations(async (context) => {
  await mine(context)
  return findTranscripts(context.place)
})
