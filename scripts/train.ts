/**
 * Regenerates catalog/word-tables.idx and catalog/ranker.json, and prints their accuracy with repositories left out:
 * tsx scripts/train.ts <folder of the public sets>
 */

import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { jsonText } from '../src/base/values.ts'
import { WORD_TABLES_FILE } from '../src/workspace/word-tables.ts'
import { readTrainingData, sharedArgument } from './training/data.ts'
import { learn } from './training/learn.ts'
import { leftOutReport } from './training/measure.ts'

const data = await readTrainingData(sharedArgument())
const learned = learn(data)
const { tables, model } = learned
const catalog = join(import.meta.dirname, '../catalog')
writeFileSync(join(catalog, WORD_TABLES_FILE), tables)
writeFileSync(join(catalog, 'ranker.json'), jsonText(model))
console.log(`The word tables take ${tables.length} bytes.\n\n${leftOutReport(data, learned)}`)
