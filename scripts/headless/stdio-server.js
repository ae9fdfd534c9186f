import { createInterface } from 'node:readline';
import { mcpReplyTo } from './mcp.js';

for await (const line of createInterface({ input: process.stdin })) {
  const reply = mcpReplyTo(JSON.parse(line));
  if (reply) console.log(reply);
}
