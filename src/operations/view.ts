import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import * as Type from '@sinclair/typebox'
import { join } from 'pathe'
import { plural } from '../base/text.ts'
import { workspaceToShow } from '../features/curation/library.ts'
import { writeOutput } from '../features/curation/own-files.ts'
import { pageData, pageHtml } from '../features/viewer/data.ts'
import { isEntryNode } from '../graph/graph.ts'
import { PAGE_NAME, pageFile } from '../state/files.ts'
import { defineOperation } from './operation.ts'
import { library } from './options.ts'

/** The page's bundles lie beside the CLI's. */
const bundled = (name: string): string => readFileSync(join(__dirname, name), 'utf8')

const view = defineOperation({
  name: 'view',
  summary: 'Write one offline HTML page for browsing the map, its problems and your usage',
  example: '--library ./my-marketplace --out map.html',
  input: Type.Object({
    out: Type.Optional(
      Type.String({
        description: `The file to write (default: ${PAGE_NAME}, in the state folder or, for a library, here).`,
      }),
    ),
    library,
  }),

  async run(input, context) {
    const data = await pageData(workspaceToShow(context, input.library), context)
    const html = pageHtml(data, bundled('viewer.js'), bundled('viewer.css'))
    // A machine's page holds private skills and usage, so by default it stays out of every working tree.
    const out = input.out ?? (input.library === undefined ? undefined : PAGE_NAME)
    return {
      path:
        out === undefined
          ? writeOutput(pageFile(context.place), html, [])
          : writeOutput(out, html, [context.place.project, input.library ?? '.']),
      entries: data.nodes.filter(isEntryNode).length,
      edges: data.edges.length,
      isPrivate: input.library === undefined,
    }
  },

  render: ({ path, entries, edges, isPrivate }) =>
    [
      `Wrote ${plural(entries, 'entry', 'entries')} and ${plural(edges, 'edge')} to ${path}`,
      `Open ${pathToFileURL(path)} in a browser.`,
      ...(isPrivate
        ? ['It shows your paths, private skills and usage, so do not commit it; --library makes a page to share.']
        : []),
    ].join('\n'),
})

export const operations = [view]
