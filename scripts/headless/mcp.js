function resultOf({ method, params }) {
  switch (method) {
    case 'initialize':
      return {
        protocolVersion: params.protocolVersion,
        capabilities: { tools: {} },
        serverInfo: { name: 'mock', version: '1' },
      };
    case 'tools/list':
      return { tools: [{ name: 'ping', description: 'Answers.', inputSchema: { type: 'object' } }] };
    case 'tools/call':
      return { content: [{ type: 'text', text: 'pong' }] };
    default:
      return undefined;
  }
}

/** The reply of an MCP server with one tool, `ping`. A notification gets none. */
export function mcpReplyTo(message) {
  if (message.id === undefined) return undefined;
  const result = resultOf(message);
  const outcome = result ? { result } : { error: { code: -32601, message: 'Method not found' } };
  return JSON.stringify({ jsonrpc: '2.0', id: message.id, ...outcome });
}
