import { printable } from '../base/terminal.ts'

export function tell(message: string): void {
  process.stderr.write(`${printable(message)}\n`)
}

export async function confirm(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) return false
  const { createInterface } = await import('node:readline/promises')
  const terminal = createInterface({ input: process.stdin, output: process.stderr })
  const reply = await terminal.question(`${printable(question)} [y/N] `)
  terminal.close()
  return /^y(es)?$/i.test(reply.trim())
}
