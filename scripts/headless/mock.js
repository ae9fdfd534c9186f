// One HTTP server that answers as the Messages API, as an MCP server and as the receiver of a hook.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { mcpReplyTo } from './mcp.js';

function serverSentEvent(type, data = {}) {
  return `event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`;
}

function contentBlock(index, block, delta) {
  return [
    serverSentEvent('content_block_start', { index, content_block: block }),
    serverSentEvent('content_block_delta', { index, delta }),
    serverSentEvent('content_block_stop', { index }),
  ];
}

/** A streamed message that makes these tool calls, or says "done" when there are none. */
function modelStream(model, calls, serial) {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = { id: `msg_${serial}`, type: 'message', role: 'assistant', model, content: [], usage };
  const toolBlocks = calls.flatMap(({ name, input = {} }, index) =>
    contentBlock(
      index,
      { type: 'tool_use', id: `toolu_${serial}_${index}`, name, input: {} },
      { type: 'input_json_delta', partial_json: JSON.stringify(input) },
    ),
  );
  const lastWord = contentBlock(0, { type: 'text', text: '' }, { type: 'text_delta', text: 'done' });
  return [
    serverSentEvent('message_start', { message }),
    ...(calls.length > 0 ? toolBlocks : lastWord),
    serverSentEvent('message_delta', { delta: { stop_reason: calls.length > 0 ? 'tool_use' : 'end_turn' }, usage }),
    serverSentEvent('message_stop'),
  ].join('');
}

/** Plays the model's turns in order, subagents' included. Returns the list to which each request is added. */
export async function startMock(turns) {
  const remainingTurns = [...turns];
  const requests = [];
  const note = ({ method, url, headers }) => requests.push({ method, url, headers });

  function answer(method, body) {
    if (body?.jsonrpc) {
      const content = mcpReplyTo(body);
      return { status: content ? 200 : 202, content };
    }
    if (!body?.stream) return { status: method === 'POST' ? 200 : 405, content: '{}' };
    // The client's side questions, such as for a title, offer no tools and must not use up a turn.
    const calls = body.tools?.length > 0 ? remainingTurns.shift() : undefined;
    return { status: 200, type: 'text/event-stream', content: modelStream(body.model, calls ?? [], requests.length) };
  }

  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => undefined);
    note(request);
    const { status, type = 'application/json', content } = answer(request.method, body);
    response.writeHead(status, { 'content-type': type }).end(content);
  });
  // A client that takes the mock for a proxy is noted and turned away.
  server.on('connect', (request, socket) => {
    note(request);
    socket.destroy();
  });
  await once(server.listen(80, '127.0.0.1'), 'listening');
  return requests;
}
