/** Neither rejects: what cannot be read is empty or not there. Paths are joined with '/'. */
export interface RepoFiles {
  list(path: string): Promise<{ name: string; isFolder: boolean }[]>
  readText(path: string): Promise<string | undefined>
}

export interface Folder {
  /** From the root, with a slash at its end. Empty for the root. */
  path: string
  items: { name: string; isFolder: boolean }[]
}

/** How many folders are read at each depth below the root. What one depth leaves goes to the next. */
const READS_BY_DEPTH = [14, 14, 6, 4]
const MOST_SUBFOLDERS = 300
/** A folder that is no repo and holds more repos than this is where someone keeps their projects. */
const MOST_SIBLING_REPOS = 4

const HOME = /^(?:[a-z]:)?(?:[/\\](?:root|(?:home|users)(?:[/\\][^/\\]+)?))?[/\\]?$/i
const HOME_SIGNS = ['.bash_history', '.zsh_history', '.claude.json', 'Downloads', 'AppData']
/** Other people's code, output, and code that is not the product. */
const SKIPPED = new Set(
  (
    'node_modules bower_components vendor third_party third-party external deps pods venv env __pycache__ dist build ' +
    '_build out target bin obj coverage tmp temp logs docs doc examples example samples fixtures testdata test tests ' +
    '__tests__ spec e2e scripts assets static public images data templates migrations gradle skills'
  ).split(' '),
)
/** Where projects and sources are kept. Below the first level, the walk follows only these. */
const CONTAINERS = new Set(
  (
    'apps packages services crates libs modules projects src main app lib cmd backend frontend server client web api ' +
    'infra infrastructure deploy'
  ).split(' '),
)
const SOURCE_FOLDER = /(?<=^|\/)(?:src|app|lib|cmd)\/$/
const TELLING_MANIFESTS = ['package.json', 'pyproject.toml', 'go.mod', 'Cargo.toml', 'composer.json', 'pubspec.yaml']
/** A cross-platform app's generated shells, which would pass for Kotlin, Swift and C++ projects. */
const SHELLS = ['android', 'ios', 'macos', 'linux', 'windows']
const SHELL_OWNERS = ['pubspec.yaml', 'package.json']

/** A bounded sample of a repo's folders, shallowest first. Nothing for a home folder. */
export async function walk(root: string, files: RepoFiles, wanted: string[]): Promise<Folder[]> {
  if (HOME.test(root)) return []
  const read = async (path: string): Promise<Folder> => ({
    path,
    items: await files.list(path ? `${root}/${path.slice(0, -1)}` : root),
  })
  const top = await read('')
  const isRepo = holds(top, ['.git'])
  if (!isRepo && holds(top, HOME_SIGNS)) return []

  const folders = [top]
  let level = [top]
  let allowance = 0
  for (const reads of READS_BY_DEPTH) {
    allowance += reads
    const lists = level.map((folder) => subfolders(folder, isSourceTree(folder, folders), wanted, allowance))
    level = await Promise.all(inTurns(lists, allowance).map(read))
    if (level.length === 0) break
    if (!isRepo && level.filter((folder) => holds(folder, ['.git'])).length > MOST_SIBLING_REPOS) return []
    allowance -= level.length
    folders.push(...level)
  }
  return folders
}

function holds({ items }: Folder, names: string[]): boolean {
  return items.some(({ name }) => names.includes(name))
}

/** The manifest beside a source folder says more than the folders within it. */
function isSourceTree({ path }: Folder, known: Folder[]): boolean {
  const source = SOURCE_FOLDER.exec(path)
  const parent = source && known.find((folder) => folder.path === path.slice(0, source.index))
  return Boolean(parent && holds(parent, TELLING_MANIFESTS))
}

function subfolders(folder: Folder, isSource: boolean, wanted: string[], most: number): string[] {
  const { path } = folder
  const parent = path.slice(path.lastIndexOf('/', path.length - 2) + 1, -1)
  const isOpen = !path || CONTAINERS.has(parent.toLowerCase())
  const likely: string[] = []
  const others: string[] = []
  const folders = folder.items.filter(({ isFolder }) => isFolder)
  for (const { name } of spread(folders, MOST_SUBFOLDERS)) {
    const lower = name.toLowerCase()
    if (wanted.includes(name) || (!isSource && CONTAINERS.has(lower))) likely.push(name)
    else if (isSource || !isOpen || name[0] === '.' || SKIPPED.has(lower)) continue
    else if (!SHELLS.includes(name) || !holds(folder, SHELL_OWNERS)) others.push(name)
  }
  return [...likely.sort(), ...spread(others.sort(), most - likely.length)].map((name) => `${path}${name}/`)
}

/** An even sample, since neighbours by name tend to be alike. */
export function spread<T>(items: T[], most: number): T[] {
  if (items.length <= most) return items
  const sample: T[] = []
  for (let count = 0; count < most; count++) {
    const item = items[Math.floor((count * items.length) / most)]
    if (item) sample.push(item)
  }
  return sample
}

/** The first of each list, then the second of each, and so on. */
export function inTurns(lists: string[][], most: number): string[] {
  const taken: string[] = []
  for (let turn = 0; taken.length < most && lists.some((list) => turn < list.length); turn++)
    for (const list of lists) taken.push(...list.slice(turn, turn + 1))
  return taken.slice(0, most)
}
