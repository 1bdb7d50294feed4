import { unique } from '../../src/base/collections.ts'
import { digestOf } from '../../src/base/hash.ts'
import { PRIORS_KEY } from '../../src/index/build/prompt/vocabulary.ts'
import { SHIPPED, writeIndex } from '../../src/index/format.ts'
import { VECTORS_DIGEST_KEY } from '../../src/suggest/prompt/meaning.ts'
import type { RankerModel } from '../../src/suggest/prompt/model.ts'
import { trainClassifier } from './classifier.ts'
import type { SkillPrompt } from './corpus.ts'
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

/** The ranker is fitted on every fourth repository of the corpus, with vectors and a classifier that have not seen those. */
function splitCorpus(data: TrainingData): { seen: TrainingData; unseen: Set<string> } {
  const sources = unique(data.corpus.skills.map(({ source }) => source)).sort()
  const unseen = new Set(sources.filter((_, at) => at % FOLDS.length === 0))
  const isSeen = ({ key }: SkillPrompt): boolean => !unseen.has(key.slice(0, key.indexOf(':')))
  const { corpus, casual } = data
  const skills = corpus.skills.filter(({ source }) => !unseen.has(source))
  return {
    unseen,
    seen: {
      ...data,
      casual: casual.filter(isSeen),
      corpus: { ...corpus, skills, prompts: corpus.prompts.filter(isSeen) },
    },
  }
}

/** Once the ranker is fitted, the benchmark's own skills and prompts can teach the vectors too. */
function withLibrary(data: TrainingData): TrainingData {
  const { corpus, library, cases } = data
  const skills = library.routable.map((routable) => ({ routable, source: routable.entry.plugin ?? '' }))
  const prompts = cases.flatMap(({ prompt, expected }) => expected.slice(0, 1).map((key) => ({ prompt, key })))
  return {
    ...data,
    corpus: { ...corpus, skills: [...corpus.skills, ...skills], prompts: [...corpus.prompts, ...prompts] },
  }
}

function vectorsFor({ corpus, casual }: TrainingData): Map<number, Int8Array> {
  // Casual prompts teach the words that skills do not use, so they count twice.
  return trainVectors(corpus.skills, [...corpus.prompts, ...casual, ...casual])
}

function tablesFor(data: TrainingData, vectors: Map<number, Int8Array>, leftOut: number[]): Uint8Array {
  const records = trainClassifier(data, leftOut)
  records.set(PRIORS_KEY, { ...skillPriors(data), chat: chatPriors(data, leftOut) })
  records.set(VECTORS_DIGEST_KEY, digestOf([...vectors.values()].join()))
  for (const [code, vector] of vectors) records.set(code, new Uint32Array(vector.buffer))
  return writeIndex(records, undefined, SHIPPED)
}

export function learn(data: TrainingData): Learned {
  const { seen, unseen } = splitCorpus(data)
  const vectors = vectorsFor(seen)
  const folded = FOLDS.map((fold) => tablesFor(seen, vectors, [fold]))
  const examples = examplesOf(data, folded, unseen)
  return {
    tables: tablesFor(data, vectorsFor(withLibrary(data)), []),
    model: fitModel(examples),
    without: folded.map((tables, fold) => ({
      tables,
      model: fitModel(examples.filter((example) => example.fold !== fold)),
    })),
  }
}
