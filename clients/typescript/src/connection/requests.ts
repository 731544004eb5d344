// From what a caller wrote to the message that every attempt sends.

import {
  create,
  type DescMessage,
  type DescOneof,
  fromJson,
  type MessageInitShape,
  type MessageShape,
  toJson,
} from "@bufbuild/protobuf";
import { base64Encode } from "@bufbuild/protobuf/wire";
import { isObject, unknownName } from "../checks.ts";
import { randomBytes } from "../random.ts";

/**
 * A copy, with a request id if it takes one and has none. Throws a TypeError for a field that protobuf-es would
 * drop, or could not write.
 */
export function requestOf<Input extends DescMessage>(
  schema: Input,
  written: MessageInitShape<Input>,
): MessageShape<Input> {
  checkFields(schema, written, schema.name);
  const request = checkedCopy(schema, written);
  if ("requestId" in request) request.requestId ||= base64Encode(randomBytes(18));
  return request;
}

/** Reading it back also finds a NaN, which would travel as null and so mean the default. */
function checkedCopy<Input extends DescMessage>(schema: Input, written: MessageInitShape<Input>) {
  try {
    return fromJson(schema, toJson(schema, create(schema, written)));
  } catch (cause) {
    throw new TypeError(`${schema.name} is not valid: ${(cause as Error).message}.`, { cause });
  }
}

function checkFields(schema: DescMessage, written: unknown, path: string): void {
  if (!isObject(written) || written instanceof Date) throw new TypeError(`${path} must be a ${schema.name}.`);
  for (const [name, value] of Object.entries(written)) {
    if (name.startsWith("$")) continue;
    const member = schema.members.find(({ localName }) => localName === name);
    if (!member) throw noSuchField(schema, name, path);
    if (value === undefined || value === null) continue;
    if (member.kind === "oneof") checkChoice(member, value, `${path}.${name}`);
    else if (member.fieldKind === "message") checkFields(member.message, value, `${path}.${name}`);
    else if (member.fieldKind === "list" && !Array.isArray(value)) {
      throw new TypeError(`${path}.${name} must be an array.`);
    }
  }
}

function checkChoice({ fields }: DescOneof, written: unknown, path: string): void {
  const choice = isObject(written) && "case" in written ? written : { case: "" };
  if (choice.case === undefined) return;
  const field = fields.find(({ localName }) => localName === choice.case);
  const cases = fields.map(({ localName }) => `"${localName}"`).join(" or ");
  if (!field) throw new TypeError(`${path} must be { case: ${cases}, value }.`);
  if (field.message) checkFields(field.message, choice.value, `${path}.value`);
}

function noSuchField({ fields, members }: DescMessage, name: string, path: string): TypeError {
  const oneof = fields.find(({ localName }) => localName === name)?.oneof;
  if (oneof)
    return new TypeError(`In ${path}, write ${name} as ${oneof.localName}: { case: "${name}", value }.`);
  const known = members.map(({ localName }) => localName);
  return unknownName(path, "field", name, known);
}
