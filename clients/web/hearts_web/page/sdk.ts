// What the page takes from packages. `make bundle`, or a build of the wheel, makes sdk.js of it.

export { create, enumToJson, equals, toJson } from "@bufbuild/protobuf";
export {
  DurationSchema,
  durationFromMs,
  durationMs,
  type Timestamp,
  TimestampSchema,
  timestampDate,
  timestampFromDate,
  timestampMs,
} from "@bufbuild/protobuf/wkt";
export * from "../../../typescript/src/index.ts";
