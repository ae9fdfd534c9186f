// Stands in for a model's API on the scratch machine. Codex gets one finished turn, and any other request is refused.
import { createServer } from 'node:http';

const TURN = [
  {
    type: 'response.output_item.done',
    item: { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'done' }] },
  },
  { type: 'response.completed', response: { id: 'turn' } },
];

function answer(request, response) {
  if (!request.url.endsWith('/responses')) return response.writeHead(400).end('{}');
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  return response.end(TURN.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''));
}

createServer((request, response) => request.resume().on('end', () => answer(request, response))).listen(
  8080,
  '127.0.0.1',
);
