import { chainOperations } from './contract/chains.ts'
import { skillOperations } from './contract/skills.ts'
import { valueOperations } from './contract/values.ts'
import type { Operation } from './operation.ts'

export const operations: Operation[] = [...skillOperations, ...chainOperations, ...valueOperations]
