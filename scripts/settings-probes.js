// Derives from the settings schema a valid and a wrong value for each of its constraints.

const SAMPLE_OF_TYPE = { string: 'x', boolean: true, null: null, array: [], object: {} };
const VALUE_OF_EACH_TYPE = { string: 'x', number: 5, boolean: true, array: [], object: {} };
const SAMPLE_URL = 'https://a.example.com/x';

/** It matches none of the schema's patterns and formats. */
const MALFORMED_TEXT = '? *../';

const typesOf = (schema) => [schema.type ?? []].flat();

class Probes {
  /** A definition is tried in full where it is first used, and only by its type after that. */
  #tried = new Set();

  constructor(definitions) {
    this.definitions = definitions;
  }

  resolve(schema) {
    return schema.$ref ? this.definitions[schema.$ref.split('/').at(-1)] : schema;
  }

  /** The least value that the schema admits, of its first type unless another is asked for. */
  sample(reference, wantedType) {
    const schema = this.resolve(reference);
    const type = wantedType ?? typesOf(schema)[0];
    if (schema.examples ?? schema.enum) return (schema.examples ?? schema.enum)[0];
    if (schema.oneOf) return this.sample(schema.oneOf[0], 'object');
    if (type === 'string') return schema.format === 'uri' ? SAMPLE_URL : 'x';
    if (type === 'number' || type === 'integer') return schema.minimum ?? 1;
    if (type === 'array' && schema.minItems) return [this.sample(schema.items)];
    if (type !== 'object') return SAMPLE_OF_TYPE[type ?? 'string'];
    return Object.fromEntries((schema.required ?? []).map((key) => [key, this.sample(schema.properties[key])]));
  }

  *ofType(schema) {
    const types = schema.enum ? ['string'] : typesOf(schema);
    yield this.sample(schema);
    for (const type of types.slice(1)) yield this.sample(schema, type);
    const admitted = types.map((type) => (type === 'integer' ? 'number' : type));
    const others = Object.entries(VALUE_OF_EACH_TYPE).flatMap(([type, value]) =>
      admitted.includes(type) ? [] : [value],
    );
    // Where the schema names no type, it claims that the client tolerates them all.
    yield* types.length > 0 ? others.slice(0, 1) : others;
  }

  *ofScalar(schema) {
    const { minimum, exclusiveMinimum, maximum, minLength, maxLength } = schema;
    if (schema.enum) yield* [...schema.enum, 'bogus'];
    if (typesOf(schema).includes('integer')) yield this.sample(schema, 'integer') + 0.5;
    if (minimum !== undefined) yield minimum - 1;
    if (exclusiveMinimum !== undefined) yield exclusiveMinimum;
    if (maximum !== undefined) yield* [maximum, maximum + 1];
    if (minLength !== undefined) yield '';
    if (maxLength !== undefined) yield* ['x'.repeat(maxLength), 'x'.repeat(maxLength + 1)];
    if (schema.pattern || schema.format) yield MALFORMED_TEXT;
  }

  *ofArray(schema) {
    if (schema.minItems) yield [];
    if (schema.items) for (const item of this.of(schema.items)) yield [item];
  }

  *ofMembers({ properties = {} }, base) {
    for (const [key, member] of Object.entries(properties)) {
      for (const value of this.of(member)) yield { ...base, [key]: value };
    }
  }

  /** The branches of a condition on which members an object has. */
  *ofBranches(schema, least) {
    if (schema.else) yield* this.ofMembers(schema.else, least);
    if (!schema.then) return;
    const meetingCondition = this.sample({ ...schema, required: schema.if.required }, 'object');
    yield* this.ofMembers(schema.then, { ...least, ...meetingCondition });
  }

  *ofObject(schema) {
    const least = this.sample(schema, 'object');
    for (const missing of schema.required ?? []) {
      yield Object.fromEntries(Object.entries(least).filter(([key]) => key !== missing));
    }
    yield* this.ofMembers(schema, least);
    yield* this.ofBranches(schema, least);
    const others = schema.additionalProperties ? this.of(schema.additionalProperties) : ['x'];
    for (const value of others) yield { ...least, other: value };
  }

  *of(reference) {
    const schema = this.resolve(reference);
    yield* this.ofType(schema);
    if (this.#tried.has(schema)) return;
    this.#tried.add(schema);
    yield* this.ofScalar(schema);
    yield* this.ofArray(schema);
    if (schema.oneOf) yield { [schema.discriminator.propertyName]: 'bogus' };
    for (const variant of schema.oneOf ?? []) yield* this.ofObject(variant);
    if (schema.properties ?? schema.additionalProperties) yield* this.ofObject(schema);
    if (schema.then?.enum) yield* this.ofScalar(schema.then);
  }
}

/** Settings files of one key each. The client treats `null` differently from key to key, so each also gets that. */
export function settingsProbes({ properties, definitions }) {
  const probes = new Probes(definitions);
  return Object.entries(properties).flatMap(([key, schema]) =>
    [...probes.of(schema), null].map((value) => ({ [key]: value })),
  );
}
