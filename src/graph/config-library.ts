/** The keys of skill-graph.json that serve a library's upkeep. */
export const librarySettings = {}
