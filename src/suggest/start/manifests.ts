import { fieldsOf, parseFields } from '../../base/values.ts'

/** Manifests by name or `*.extension`, with the language whose packages they list. */
export const MANIFESTS: Record<string, string> = {
  'package.json': 'javascript',
  'pyproject.toml': 'python',
  'requirements.txt': 'python',
  'setup.py': 'python',
  'setup.cfg': 'python',
  'environment.yml': 'python',
  Pipfile: 'python',
  'Cargo.toml': 'rust',
  'go.mod': 'go',
  'pom.xml': 'java',
  'build.gradle': 'kotlin',
  'build.gradle.kts': 'kotlin',
  Gemfile: 'ruby',
  'composer.json': 'php',
  '*.csproj': 'dotnet',
  '*.fsproj': 'dotnet',
  'pubspec.yaml': 'dart',
  'mix.exs': 'elixir',
  'build.sbt': 'scala',
  'docker-compose.yml': 'docker',
  'docker-compose.yaml': 'docker',
  'compose.yml': 'docker',
  'compose.yaml': 'docker',
}

const JSON_SECTIONS = ['dependencies', 'devDependencies', 'peerDependencies', 'require', 'require-dev']
const LONGEST_READ = 16_000
/** Comments, prose, and what Go lists only because a dependency needs it. */
const NOT_DEPENDENCIES = /^.*\/\/ indirect|(?:^|[ \t])(?:#|\/\/).*|^[ \t]*<?(?:description|keywords|name)\b.*|<!--.*/gm
const PACKAGE = /[a-z@][\w@./-]*/g
const MAJOR_VERSION = /\/v\d+\b/g

/** In lower case. For all but JSON these are the manifest's words, which is enough to look up known packages. */
export function dependenciesIn(path: string, text: string): string[] {
  if (path.endsWith('.json')) {
    const manifest = parseFields(text)
    return JSON_SECTIONS.flatMap((section) => Object.keys(fieldsOf(manifest[section])))
  }
  const listed = text.slice(0, LONGEST_READ).toLowerCase().replace(NOT_DEPENDENCIES, '')
  return (path.endsWith('go.mod') ? listed.replace(MAJOR_VERSION, '') : listed).match(PACKAGE) ?? []
}
