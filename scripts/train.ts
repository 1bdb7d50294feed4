/** Regenerates catalog/learned.json from a routing benchmark: tsx scripts/train.ts <folder with library/ and cases.jsonl> */
import { writeFileSync } from 'node:fs'
import { jsonText } from '../src/base/values.ts'
import { benchmarkArgument, readBenchmark } from './training/benchmark.ts'
import { learn } from './training/learn.ts'

const learned = learn(readBenchmark(benchmarkArgument()))
writeFileSync(new URL('../catalog/learned.json', import.meta.url), jsonText(learned))
console.log(learned.model)
