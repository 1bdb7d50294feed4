import { digestOf } from '../../src/base/hash.ts'
import { PRIORS_KEY } from '../../src/index/build/prompt/vocabulary.ts'
import type { Records } from '../../src/index/format.ts'
import { SHIPPED, writeIndex } from '../../src/index/format.ts'
import { VECTORS_DIGEST_KEY } from '../../src/suggest/prompt/meaning.ts'
import type { RankerModel } from '../../src/suggest/prompt/model.ts'
import { trainClassifier } from './classifier.ts'
import type { TrainingData } from './data.ts'
import { FOLDS } from './data.ts'
import { chatPriors, skillPriors } from './priors.ts'
import { examplesOf } from './ranker.ts'
import { fitModel } from './regression.ts'
import { trainVectors } from './vectors.ts'

/** All that ships, and the same without each fold of repositories, for measuring. */
export interface Learned {
  tables: Uint8Array
  model: RankerModel
  without: { tables: Uint8Array; model: RankerModel }[]
}

export function learn(
  data: TrainingData,
  vectors = trainVectors(data.corpus.skills, [...data.corpus.prompts, ...data.casual, ...data.casual]),
): Learned {
  const digest = digestOf([...vectors.values()].join())
  const ofSkills = skillPriors(data)
  const tablesWithout = (leftOut: number[]): Uint8Array => {
    const records: Records = trainClassifier(data, leftOut)
    records.set(PRIORS_KEY, { ...ofSkills, chat: chatPriors(data, leftOut) })
    records.set(VECTORS_DIGEST_KEY, digest)
    for (const [code, vector] of vectors) records.set(code, new Uint32Array(vector.buffer))
    return writeIndex(records, undefined, SHIPPED)
  }
  const folded = FOLDS.map((fold) => tablesWithout([fold]))
  const examples = examplesOf(data, folded)
  return {
    tables: tablesWithout([]),
    model: fitModel(examples),
    without: folded.map((tables, fold) => ({
      tables,
      model: fitModel(examples.filter((example) => example.fold !== fold)),
    })),
  }
}
