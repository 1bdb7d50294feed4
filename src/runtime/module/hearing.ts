import { textOf } from '../../base/values.ts'
import { placeFor } from '../runner.ts'
import type { Engine, On } from './engine.ts'
import type { InjectedText } from './listing.ts'
import { enginePlatform } from './platform.ts'
import { forgetRoster, hearEarly, noteAgentListing, revised } from './witness.ts'

/** The host's events that tell the module what a session has. */

/** These change what is loaded or allowed between two turns. */
const RELOADING_COMMAND = /^(?:reload-.*|add-dir|agents|permissions|plugins?|skills)$/

export function registerHearing(on: On): void {
  on('session.start', ($, event, next) => {
    listen($).catch(() => undefined)
    return next(event)
  })
  on('command.run', (_$, event, next) =>
    RELOADING_COMMAND.test(textOf(event.command) ?? '') ? next(event).finally(forgetRoster) : next(event),
  )
  on('classic.ConfigChange', (_$, event, next) => next(event).finally(forgetRoster))
  on<InjectedText>('prompt.attachment', { type: 'agent_listing_delta' }, (_$, event, next) => {
    noteAgentListing(event)
    return next(event)
  })
  on<InjectedText>(
    'prompt.attachment',
    { type: 'hook_additional_context', text: /^SessionStart/ },
    async ($, event, next) => {
      const result = await next(event)
      const text = textOf(result.text)
      return text ? { ...result, text: await revise($, text).catch(() => text) } : result
    },
  )
}

async function listen($: Engine): Promise<void> {
  const platform = await enginePlatform($)
  await hearEarly($, platform, placeFor(platform, undefined))
}

async function revise($: Engine, text: string): Promise<string | null> {
  const platform = await enginePlatform($)
  return revised($, platform, placeFor(platform, undefined), text)
}
