import type { Node } from '../model/document.js';
import { type DeclaredServer, isManaged } from '../model/server.js';
import type { FolderPolicy, ManagedSet } from '../model/settings.js';
import { cached, firstOf } from '../text/collections.js';

/** Works out which entry takes a server's name. A managed server takes its name from every other. */
export class Shadowing {
  private readonly managedByPath: Map<string, DeclaredServer[]>;
  private readonly holdersBySet = new Map<ManagedSet, Map<string, DeclaredServer>>();

  constructor(servers: readonly DeclaredServer[]) {
    const managed = servers.filter((server) => isManaged(server) && !server.skipped);
    this.managedByPath = Map.groupBy(managed, ({ file }) => file.path);
  }

  /** The entry that the client uses in the place of this server, if there is one. */
  shadowOf(server: DeclaredServer, { managed }: FolderPolicy): Node | undefined {
    if (server.replacedBy) return server.replacedBy;
    const holder = firstOf(managed, (set) => this.holdersIn(set).get(server.name));
    return holder === server ? undefined : holder?.node;
  }

  /** By name, the set's server that counts: the one in `managed-mcp.json`, or else the last in `managedMcpServers`. */
  private holdersIn(set: ManagedSet): Map<string, DeclaredServer> {
    return cached(this.holdersBySet, set, () => {
      const servers = set.files.flatMap(({ path }) => this.managedByPath.get(path) ?? []);
      const provided = servers.filter(({ scope }) => scope === 'provided');
      const exclusive = servers.filter(({ scope }) => scope === 'managed');
      return new Map([...provided, ...exclusive].map((server) => [server.name, server]));
    });
  }
}
