import { version } from '../../package.json'

export const PRODUCT_VERSION: string = version

/** In a comment at the start of each page and export, which tells a file that we may replace. */
export const OUTPUT_MARK = 'Written by skill-graph'
