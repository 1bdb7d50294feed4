import { parseArgs } from 'node:util'
import { join } from 'pathe'
import { messageOf } from '../base/errors.ts'
import { printable } from '../base/terminal.ts'
import { contextOf } from '../operations/node-context.ts'
import { serve } from './server.ts'

const tell = (message: string): void => console.error(printable(message))

/** `args` are the options of the command `mcp`, which loads this bundle and calls here. */
export async function main(args: string[]): Promise<void> {
  try {
    const { values } = parseArgs({ args, options: { 'read-only': { type: 'boolean' }, project: { type: 'string' } } })
    const context = contextOf(join(__dirname, 'cli.cjs'), values.project, {
      progress: tell,
      confirm: async () => false,
    })
    await serve(context, { readOnly: values['read-only'] })
  } catch (error) {
    tell(`error: ${messageOf(error)}`)
    process.exit(2)
  }
}

if (require.main === module) main(process.argv.slice(2))
