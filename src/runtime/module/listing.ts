import { type Fields, textOf } from '../../base/values.ts'
import type { ListingKind } from '../../claude/listing/format.ts'
import { withoutPrefix } from '../../claude/wording.ts'
import { rewriteListing } from '../listing.ts'
import type { Engine } from './engine.ts'
import { enginePlatform } from './platform.ts'

/** What the model reads for a text that the host injects. Null leaves it out. */
export interface InjectedText {
  text: string | null
}

const KINDS: Record<string, ListingKind> = { skill_listing: 'skill', agent_listing_delta: 'agent' }

/** Rewrites what the other hooks made of a listing, so that each of them sees the host's own text. */
export async function serveListing(
  $: Engine,
  event: Fields,
  next: (event: Fields) => Promise<InjectedText>,
): Promise<InjectedText> {
  const result = await next(event)
  const kind = KINDS[textOf(event.type) ?? '']
  if (!kind || !result.text) return result
  try {
    const listing = { session: await $.session.id(), agent: textOf(event.agentId), kind, text: result.text }
    const { text, notice } = await rewriteListing(listing, await enginePlatform($))
    if (notice) $.ui.log(withoutPrefix(notice))
    return { ...result, text }
  } catch {
    return result
  }
}
