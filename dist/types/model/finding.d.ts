export type Transport = 'stdio' | 'http' | 'sse' | 'ws';
export type Status = 'loads' | 'asks' | 'rejected' | 'blocked' | 'invalid' | 'shadowed' | 'unknown';
/**
 * When something runs: with no question, after a prompt, when someone uses it, only for those who install the plugin or
 * deploy the file that holds it, or not at all.
 */
export type When = 'unasked' | 'prompt' | 'use' | 'installed' | 'never';
export type CapabilityForm = 'server' | 'hook' | 'helper' | 'shell' | 'task' | 'variable' | 'plugin' | 'marketplace';
export type Level = 'error' | 'warning' | 'note';
export declare const SEVERITY: {
    readonly off: 0;
    readonly note: 1;
    readonly warning: 2;
    readonly error: 3;
};
/** `--fix` makes the safe ones, and `--fix-unsafe` both. */
export type FixKind = 'safe' | 'unsafe';
/** One masked line of a file, and the part of it that is meant. */
export interface Excerpt {
    text: string;
    start: number;
    end: number;
}
/** Lines and columns count from 1, columns in UTF-16 code units; `endColumn` is exclusive. */
export interface Location {
    file: string;
    line: number;
    column: number;
    endLine: number;
    endColumn: number;
    excerpt?: Excerpt;
    /** Set when the position is in the file as the base commit has it. */
    atBase?: true;
    /** Set when the position is in the file as this commit has it. It is the full id. */
    commit?: string;
}
export interface RelatedLocation extends Location {
    label: string;
}
/** Every text in a finding is masked. */
export interface Finding extends Location {
    rule: string;
    level: Level;
    message: string;
    remedy: string;
    server?: string;
    /** Dotted, from the server's entry or else the top of the file, without array positions. */
    key: string;
    related: RelatedLocation[];
    /** Stays the same when the file is reformatted or reordered. */
    identity: string;
    /** False when the base already has it. */
    new: boolean;
    fix?: FixKind;
}
export interface PackageSummary {
    ecosystem: 'npm' | 'jsr' | 'pypi' | 'nuget' | 'go' | 'oci' | 'git';
    name: string;
    /** Only when exact. */
    version?: string;
}
export interface ServerSummary {
    name: string;
    file: string;
    line: number;
    client: string;
    transport: Transport;
    /** The URL or the command line, masked. */
    target: string;
    status: Status;
    reason: string;
    decidedBy?: Location;
    /** Names only. */
    env: string[];
    headers: string[];
    packages: PackageSummary[];
    /** The address that it reaches, directly or through a bridge. */
    endpoint?: string;
}
/** Something that a change adds, changes or removes. */
export interface Change {
    change: 'added' | 'changed' | 'removed';
    kind: CapabilityForm | 'script';
    when: When;
    name: string;
    file: string;
    before?: string;
    after?: string;
    fields: string[];
}
export type ServerChange = Change;
/**
 * How often a rule's finding is what it says. `very-high`: it follows from the files alone. `high`: it also rests on a
 * table or a pattern. `medium`: it also rests on a guess, such as what a tool's name means.
 */
export type Confidence = 'very-high' | 'high' | 'medium';
export interface RuleSummary {
    id: string;
    /** The highest that it reports at. */
    level: Level;
    summary: string;
    confidence: Confidence;
    /** The safest kind of fix that it offers, if any. */
    fix?: FixKind;
    cwe?: number;
}
/** How much of git's history was searched for secrets. */
export interface HistorySummary {
    commits: number;
    /** Distinct versions of configuration files. */
    versions: number;
    /** False when commits or versions could not be read. A notice then says why. */
    isComplete: boolean;
}
export interface Summary {
    files: number;
    servers: number;
    /** Hooks, helpers, inline shell and tasks. */
    commands: number;
    /** The servers, commands, variables and plugins that take effect with no question. */
    unasked?: number;
    /** These three count new findings only. */
    errors: number;
    warnings: number;
    notes: number;
    /** Findings that the base already has. */
    existing: number;
    waived: number;
    /** Files whose findings `exclude` hides. */
    excluded: number;
    /** The ids of the rules that configuration turns off, in any of the repositories. */
    rulesOff: string[];
    /** Present when projects were not read, because the change can't affect them. */
    unaffected?: number;
    /** Present with `history`, and when a change's own commits could not all be searched. */
    history?: HistorySummary;
}
export interface ScanResult {
    findings: Finding[];
    servers: ServerSummary[];
    /** Present when a base was compared. */
    changes?: ServerChange[];
    /** As `changes`, for all but servers: commands, variables, plugins and the scripts that they name. */
    otherChanges?: Change[];
    /** What the reader should know about what was, and wasn't, checked. */
    notices: string[];
    /** Why repositories could not be scanned. Only the partial result of an `IncompleteScanError` has any. */
    failures?: string[];
    summary: Summary;
    rules: RuleSummary[];
    /** GitHub's hash of the finding's line, taken with secrets masked. */
    lineHash: (finding: Finding) => string;
}
export interface ServerListing {
    servers: ServerSummary[];
    /** How many files were read. */
    files: number;
    notices: string[];
}
export declare const FAIL_LEVELS: readonly ['error', 'warning', 'note', 'never'];
export type FailOn = (typeof FAIL_LEVELS)[number];
export declare function fails(finding: Finding, failOn: FailOn): boolean;
