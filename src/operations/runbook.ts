import type { Operation } from './operation.ts'
import { attachmentOperations } from './runbook/attachments.ts'
import { lifeOperations } from './runbook/life.ts'
import { linkOperations } from './runbook/links.ts'
import { readOperations } from './runbook/read.ts'
import { writeOperations } from './runbook/write.ts'

export const operations: Operation[] = [
  ...writeOperations,
  ...readOperations,
  ...lifeOperations,
  ...linkOperations,
  ...attachmentOperations,
]
