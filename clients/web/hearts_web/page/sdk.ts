// What the page takes from packages. `make bundle`, or a build of the wheel, makes sdk.js of it.

export {
  clone,
  create,
  enumFromJson,
  enumToJson,
  equals,
  fromJson,
  type MessageInitShape,
  toJson,
  toJsonString,
} from "@bufbuild/protobuf";
export {
  type Duration,
  DurationSchema,
  durationFromMs,
  durationMs,
  type Timestamp,
  TimestampSchema,
  timestampDate,
  timestampFromDate,
  timestampFromMs,
  timestampMs,
} from "@bufbuild/protobuf/wkt";
export * from "../../../typescript/src/index.ts";
