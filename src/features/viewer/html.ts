import { createHash } from 'node:crypto'
import { OUTPUT_MARK } from '../../base/version.ts'
import type { PageData } from './data.ts'

/**
 * One file that needs nothing else. Other people's text stands only in the JSON block, where no "<" is left to end
 * it, and the policy lets no script run but ours and nothing be fetched.
 */
export function pageHtml(data: PageData, script: string, style: string): string {
  const hash = createHash('sha256').update(script).digest('base64')
  const policy = `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'`
  return `<!doctype html>
<!-- ${OUTPUT_MARK} -->
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>skill-graph</title>
<style>${style}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
<script type="application/json" id="data">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
</body>
</html>
`
}
