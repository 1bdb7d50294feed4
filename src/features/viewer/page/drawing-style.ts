import type { StylesheetJson } from 'cytoscape'

/** The canvas takes its colours from the style sheet, and so follows the theme. */
export function paint(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim()
}

export function drawingStyle(): StylesheetJson {
  const font = { 'font-family': getComputedStyle(document.body).fontFamily, 'font-size': 12 }
  const line = (color: string) => ({ 'line-color': paint(color), 'target-arrow-color': paint(color) })
  return [
    {
      selector: 'node',
      style: {
        ...font,
        label: 'data(label)',
        color: paint('text'),
        'background-color': 'data(color)',
        shape: 'round-rectangle',
        width: 'data(width)',
        height: 'data(height)',
        'text-valign': 'center',
        'text-wrap': 'wrap',
        'line-height': 1.3,
        'background-opacity': 0.13,
        // Hides the edges that pass behind the tinted box.
        'underlay-color': paint('canvas'),
        'underlay-opacity': 1,
        'underlay-padding': 0,
        'border-width': 1,
        'border-color': 'data(color)',
      },
    },
    { selector: '.centre', style: { height: 52, 'background-opacity': 1, color: paint('canvas') } },
    ...['warning', 'error', 'unloaded'].map((alarm) => ({
      selector: `node.${alarm}`,
      style: {
        'outline-width': 2.5,
        'outline-offset': 2,
        'outline-color': paint(alarm === 'warning' ? alarm : 'error'),
      },
    })),
    {
      selector: 'edge',
      style: {
        ...font,
        ...line('relation'),
        width: 1.6,
        'font-size': 11,
        color: paint('muted'),
        'curve-style': 'bezier',
        'target-arrow-shape': 'triangle',
        'text-wrap': 'wrap',
        'text-background-color': paint('canvas'),
        'text-background-padding': '2px',
        'text-background-opacity': 1,
      },
    },
    { selector: '.labelled, .named', style: { label: 'data(label)' } },
    // An edge within a row arches over the boxes between its ends.
    { selector: '.level', style: { 'curve-style': 'unbundled-bezier', 'control-point-distances': 70 } },
    { selector: '.inferred', style: { 'line-style': 'dashed' } },
    { selector: '.mined', style: { 'line-style': 'dotted', width: 2.2 } },
    { selector: '.mutual', style: { 'target-arrow-shape': 'none' } },
    { selector: '.filing', style: { ...line('filing'), width: 1.2, 'arrow-scale': 0.8 } },
    { selector: '.overlaps-with', style: line('overlap') },
    { selector: '.faded', style: { opacity: 0.2 } },
  ]
}
