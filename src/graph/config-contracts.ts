/** The keys of skill-graph.json that serve contracts and the MCP server. */
export const contractSettings = {}
