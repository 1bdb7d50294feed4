import type { Operation } from './operation.ts'
import { lifeOperations } from './runbook/life.ts'
import { readOperations } from './runbook/read.ts'
import { writeOperations } from './runbook/write.ts'

export const operations: Operation[] = [...writeOperations, ...readOperations, ...lifeOperations]
